package org.lockbench.checks.internal.mutants;

import com.sun.source.tree.ExpressionStatementTree;
import java.util.regex.Pattern;

/** Drops each call that wakes or signals a backend. */
final class Wakeups extends Operator {
  private static final Pattern WAKES =
      Pattern.compile("(post|repost|wake|signal|passSignal|unpark|notify)([A-Z]\\w*)?|raise");

  Wakeups(Source source, Mutants mutants) {
    super(source, mutants);
  }

  @Override
  public Void visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
    Call.madeBy(tree)
        .filter(call -> WAKES.matcher(call.name()).matches())
        .ifPresent(call -> replace(Mutant.Kind.WAKEUP, tree, "drop " + call, ""));
    return super.visitExpressionStatement(tree, null);
  }
}

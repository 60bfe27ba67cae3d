package org.lockbench.checks.internal.mutants;

import static org.lockbench.checks.internal.mutants.Mutant.Kind.RECHECK;
import static org.lockbench.checks.internal.mutants.Mutant.Kind.RETRY;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * Drops each re-check and retry. A re-check is an {@code if} that comes after a lock, a wait or an
 * atomic update in its method. A retry is a further turn of a {@code while} loop.
 */
final class Decisions extends Operator {
  private static final Pattern SYNCHRONISES =
      Pattern.compile(
          "(try|await|sleep|cas|compareAnd|getAnd|swap|fetch|queue|pin)([A-Z]\\w*)?|\\w+Fence");
  private static final Set<Tree.Kind> JUMPS =
      Set.of(Tree.Kind.RETURN, Tree.Kind.BREAK, Tree.Kind.CONTINUE);

  private boolean synchronised;
  private boolean inEndlessLoop;

  Decisions(Source source, Mutants mutants) {
    super(source, mutants);
  }

  @Override
  public Void visitMethod(MethodTree tree, Void unused) {
    synchronised = false;
    // Such a method only calculates.
    boolean alone =
        tree.getModifiers().getFlags().contains(Modifier.STATIC)
            && !tree.getParameters().toString().contains("Backend");
    return alone ? null : super.visitMethod(tree, null);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    Call call = Call.of(tree);
    synchronised |= Locks.locks(call) || SYNCHRONISES.matcher(call.name()).matches();
    return super.visitMethodInvocation(tree, null);
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
    boolean outer = inEndlessLoop;
    ExpressionTree condition = bare(tree.getCondition());
    inEndlessLoop = condition.getKind() == Tree.Kind.BOOLEAN_LITERAL;
    if (!inEndlessLoop) {
      Function<String, List<Wrap>> once =
          on -> List.of(source.around(tree.getStatement(), "{ ", " if (" + on + ") break; }"));
      add(RETRY, tree, "turn once while " + condition, once);
      dropOperands(condition);
    }
    super.visitWhileLoop(tree, null);
    inEndlessLoop = outer;
    return null;
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
    ExpressionTree condition = bare(tree.getCondition());
    add(
        RETRY,
        condition,
        "turn once while " + condition,
        on -> List.of(source.around(condition, "((", ") && !" + on + ")")));
    return super.visitDoWhileLoop(tree, null);
  }

  @Override
  public Void visitIf(IfTree tree, Void unused) {
    ExpressionTree condition = bare(tree.getCondition());
    StatementTree last = lastOf(tree.getThenStatement());
    boolean jumps = JUMPS.contains(last.getKind());
    boolean forks = tree.getElseStatement() != null;
    if (inEndlessLoop && jumps) {
      assume(RETRY, condition, true);
      dropOperands(condition);
    } else if (synchronised && !(last instanceof ThrowTree) && !onlyCounts(tree)) {
      // Without its test, a way out is never taken, and any other branch always is.
      if (jumps || forks) {
        assume(RECHECK, condition, false);
      }
      if (!dropOperands(condition) && (!jumps || forks)) {
        assume(RECHECK, condition, true);
      }
    }
    return super.visitIf(tree, null);
  }

  private static boolean onlyCounts(IfTree tree) {
    return tree.getElseStatement() == null
        && tree.getThenStatement() instanceof BlockTree block
        && block.getStatements().stream().allMatch(Call::onlyCounts);
  }

  /** Leaves out each part of a compound condition, and tells whether it had any. */
  private boolean dropOperands(ExpressionTree condition) {
    boolean and = condition.getKind() == Tree.Kind.CONDITIONAL_AND;
    if (!and && condition.getKind() != Tree.Kind.CONDITIONAL_OR) {
      return false;
    }
    BinaryTree both = (BinaryTree) condition;
    for (ExpressionTree operand : List.of(both.getLeftOperand(), both.getRightOperand())) {
      if (!dropOperands(bare(operand))) {
        assume(RECHECK, bare(operand), and);
      }
    }
    return true;
  }

  /** A test that is taken to hold still runs, because it may be the attempt itself. */
  private void assume(Mutant.Kind kind, ExpressionTree test, boolean holds) {
    add(
        kind,
        test,
        (holds ? "always " : "never ") + test,
        on ->
            List.of(
                holds
                    ? source.around(test, "((", ") || " + on + ")")
                    : source.around(test, "(!" + on + " && (", "))")));
  }

  private static ExpressionTree bare(ExpressionTree tree) {
    return tree instanceof ParenthesizedTree inner ? bare(inner.getExpression()) : tree;
  }

  private static StatementTree lastOf(StatementTree tree) {
    return tree instanceof BlockTree block && !block.getStatements().isEmpty()
        ? block.getStatements().get(block.getStatements().size() - 1)
        : tree;
  }
}

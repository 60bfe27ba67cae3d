package org.lockbench.checks.internal.mutants;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A method call, as text.
 *
 * @param receiver empty if there is none
 */
record Call(String receiver, String name, List<String> arguments) {
  static Call of(MethodInvocationTree tree) {
    List<String> arguments = tree.getArguments().stream().map(ExpressionTree::toString).toList();
    return tree.getMethodSelect() instanceof MemberSelectTree select
        ? new Call(select.getExpression().toString(), select.getIdentifier().toString(), arguments)
        : new Call("", tree.getMethodSelect().toString(), arguments);
  }

  /** The call that is the whole of a statement. */
  static Optional<Call> madeBy(Tree statement) {
    return statement instanceof ExpressionStatementTree expression
            && expression.getExpression() instanceof MethodInvocationTree call
        ? Optional.of(of(call))
        : Optional.empty();
  }

  static List<Call> within(Tree tree) {
    List<Call> calls = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        calls.add(of(call));
        return super.visitMethodInvocation(call, null);
      }
    }.scan(tree, null);
    return calls;
  }

  /** Whether a statement only counts an event for the benchmarks. */
  static boolean onlyCounts(Tree statement) {
    return madeBy(statement).filter(call -> call.name.equals("count")).isPresent();
  }

  Call renamed(String newName) {
    return new Call(receiver, newName, arguments);
  }

  @Override
  public String toString() {
    return (receiver.isEmpty() ? "" : receiver + ".")
        + name
        + "("
        + String.join(", ", arguments)
        + ")";
  }
}

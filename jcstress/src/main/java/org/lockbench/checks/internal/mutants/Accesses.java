package org.lockbench.checks.internal.mutants;

import static org.lockbench.checks.internal.mutants.Mutant.Kind.ATOMIC;
import static org.lockbench.checks.internal.mutants.Mutant.Kind.BARRIER;
import static org.lockbench.checks.internal.mutants.Mutant.Kind.FIELD_BARRIER;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Map;

/** Weakens each barrier, and splits each read-modify-write into a load and a store. */
final class Accesses extends Operator {
  private static final Map<String, List<String>> WEAKER_LOADS =
      Map.of("getVolatile", List.of("getAcquire", "getOpaque"), "getAcquire", List.of("getOpaque"));
  private static final Map<String, List<String>> WEAKER_STATEMENTS =
      Map.of(
          "setVolatile", List.of("setRelease", "setOpaque"),
          "setRelease", List.of("setOpaque"),
          "fullFence", List.of("acquireFence", "releaseFence"));

  /** By method, the store that follows the load of {@code old$}, in terms of the arguments. */
  private static final Map<String, String> STORES =
      Map.of(
          "compareAndExchange", "if (old$ == (%2$s)) setVolatile(%1$s, %3$s);",
          "getAndSet", "setVolatile(%s, %s);",
          "getAndAdd", "setVolatile(%s, old$ + (%s));",
          "getAndOr", "setVolatile(%s, old$ | (%s));",
          "getAndAnd", "setVolatile(%s, old$ & (%s));");

  Accesses(Source source, Mutants mutants) {
    super(source, mutants);
  }

  @Override
  public Void visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
    Call.madeBy(tree).ifPresent(call -> weaken(tree, call));
    return super.visitExpressionStatement(tree, null);
  }

  private void weaken(ExpressionStatementTree tree, Call call) {
    for (String weaker : WEAKER_STATEMENTS.getOrDefault(call.name(), List.of())) {
      replace(barrier(call), tree, "weaken " + call + " to " + weaker, call.renamed(weaker) + ";");
    }
    if (call.name().endsWith("Fence") && !WEAKER_STATEMENTS.containsKey(call.name())) {
      replace(BARRIER, tree, "drop " + call, "");
    }
  }

  private static Mutant.Kind barrier(Call call) {
    return call.receiver().matches("[A-Z_]+") ? FIELD_BARRIER : BARRIER;
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    Call call = Call.of(tree);
    for (String weaker : WEAKER_LOADS.getOrDefault(call.name(), List.of())) {
      add(
          barrier(call),
          tree,
          "weaken " + call + " to " + weaker,
          on -> List.of(source.around(tree, "(" + on + " ? " + call.renamed(weaker) + " : ", ")")));
    }
    String store = STORES.get(call.name());
    if (store != null && call.receiver().isEmpty()) {
      String load = "int old$ = getVolatile(" + call.arguments().get(0) + "); ";
      String both = load + store.formatted(call.arguments().toArray());
      replaceValue(ATOMIC, tree, "split " + call, block(both, "old$"));
    }
    return super.visitMethodInvocation(tree, null);
  }
}

package org.lockbench.checks.internal.mutants;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the places in one file for one family of mutants. It knows them by the names of calls. */
abstract class Operator extends TreePathScanner<Void, Void> {
  static final String SWITCH = Switch.class.getName();

  final Source source;
  private final Mutants mutants;
  private @Nullable MethodTree method;

  Operator(Source source, Mutants mutants) {
    this.source = source;
    this.mutants = mutants;
  }

  /** Constructors and what runs at rest have no other thread beside them. */
  @Override
  public Void visitMethod(MethodTree tree, Void unused) {
    MethodTree outer = method;
    if (tree.getReturnType() != null
        && !tree.getName().toString().matches("check.*|.*AtRest|reset")) {
      method = tree;
      super.visitMethod(tree, null);
      method = outer;
    }
    return null;
  }

  @Override
  public Void visitVariable(VariableTree tree, Void unused) {
    return method == null ? null : super.visitVariable(tree, null);
  }

  final MethodTree method() {
    return Objects.requireNonNull(method, "a mutant must lie in a method");
  }

  /** {@code wraps} is given the expression that tells whether this mutant is on. */
  final void add(Mutant.Kind kind, Tree at, String change, Function<String, List<Wrap>> wraps) {
    String name = source.file().replace(".java", ".") + method().getName() + ": " + change;
    mutants.add(
        name.replaceAll("\\s+", " "),
        kind,
        source,
        source.line(at),
        number -> wraps.apply(SWITCH + ".on(" + number + ")"));
  }

  /** Runs other statements, or none, in place of this one. */
  final void replace(Mutant.Kind kind, ExpressionStatementTree tree, String change, String code) {
    add(
        kind,
        tree,
        change,
        on -> List.of(source.around(tree, "{ if (" + on + ") { " + code + " } else { ", " } }")));
  }

  /** Puts another expression in place of a call that returns an {@code int}. */
  final void replaceValue(Mutant.Kind kind, Tree call, String change, String expression) {
    String before = SWITCH + ".value(%s ? %s : ";
    add(
        kind,
        call,
        change,
        on -> List.of(source.around(call, before.formatted(on, expression), ")")));
  }

  /** An expression that runs statements. Unlike a lambda, it may use any local variable. */
  static String block(String statements, String value) {
    return "switch (0) { default -> { " + statements + " yield " + value + "; } }";
  }
}

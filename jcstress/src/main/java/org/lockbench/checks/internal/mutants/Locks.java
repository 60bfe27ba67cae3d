package org.lockbench.checks.internal.mutants;

import static org.lockbench.checks.internal.mutants.Mutant.Kind.LOCK;
import static org.lockbench.checks.internal.mutants.Mutant.Kind.UNLOCK;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Drops each lock with its unlock, takes each exclusive lock shared, and moves each unlock one
 * statement earlier. {@code lockX} and {@code acquireX} pair with {@code unlockX} and {@code
 * releaseX}.
 */
final class Locks extends Operator {
  private static final Pattern LOCKS = Pattern.compile("(lock|acquire)(?!Fence)([A-Z]\\w*)?");
  private static final Pattern UNLOCKS = Pattern.compile("(unlock|release)(?!Fence)([A-Z]\\w*)?");
  private static final String SHARED = "org.lockbench.lwlock.LockMode.SHARED";

  /** These let every unlock give way to a substitute, whichever mutant is on. */
  final List<Wrap> guards = new ArrayList<>();

  private final Set<String> unlocked;

  Locks(Source source, Mutants mutants, Set<String> unlocked) {
    super(source, mutants);
    this.unlocked = unlocked;
  }

  /** The X of every {@code unlockX} and {@code releaseX} that the sources call. */
  static Set<String> unlockedIn(List<Source> sources) {
    return sources.stream()
        .flatMap(source -> Call.within(source.unit()).stream())
        .filter(Locks::unlocks)
        .map(Locks::lockName)
        .collect(Collectors.toSet());
  }

  static boolean locks(Call call) {
    return LOCKS.matcher(call.name()).matches();
  }

  private static boolean unlocks(Call call) {
    return UNLOCKS.matcher(call.name()).matches();
  }

  private static String lockName(Call call) {
    return call.name().replaceFirst("^(tryAcquire|[a-z]+)", "");
  }

  /** The arguments by which {@link Switch} knows a lock. */
  private String identity(Call call) {
    String lock = call.receiver();
    if (lock.isEmpty() || lock.equals("super")) {
      lock = method().getModifiers().getFlags().contains(Modifier.STATIC) ? "null" : "this";
    } else if (lock.matches("[A-Z]\\w*")) {
      lock = "null";
    }
    List<String> arguments = new ArrayList<>(call.arguments());
    arguments.addAll(List.of("null", "null"));
    return "%s, \"%s\", %s, %s".formatted(lock, lockName(call), arguments.get(0), arguments.get(1));
  }

  private String skipNextUnlock(Call call) {
    return "%1$s.substitute(%1$s.NOTHING, %2$s)".formatted(SWITCH, identity(call));
  }

  @Override
  public Void visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
    Call.madeBy(tree)
        .filter(call -> locks(call) && unlocked.contains(lockName(call)))
        .ifPresent(call -> weaken(tree, call));
    Call.madeBy(tree).filter(Locks::unlocks).ifPresent(call -> guard(tree, call));
    return super.visitExpressionStatement(tree, null);
  }

  private void weaken(ExpressionStatementTree tree, Call call) {
    replace(LOCK, tree, "drop " + call + " and its unlock", skipNextUnlock(call) + ";");
    if (call.name().equals("acquire")
        && !call.receiver().isEmpty()
        && call.arguments().size() == 2
        && call.arguments().get(1).endsWith("EXCLUSIVE")) {
      String code =
          "var lock$ = %1$s; var backend$ = %2$s; lock$.acquire(backend$, %3$s);"
              + " %4$s.substitute(() -> lock$.release(backend$, %3$s), %5$s);";
      replace(
          LOCK,
          tree,
          "share " + call,
          code.formatted(call.receiver(), call.arguments().get(0), SHARED, SWITCH, identity(call)));
    }
  }

  private void guard(ExpressionStatementTree tree, Call call) {
    String before =
        "{ Runnable other$ = %1$s.hasSubstitutes() ? %1$s.takeSubstitute(%2$s) : null;"
            + " if (other$ != null) { other$.run(); } else { ";
    guards.add(source.around(tree, before.formatted(SWITCH, identity(call)), " } }"));
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    Call call = Call.of(tree);
    if (call.name().equals("tryAcquire")) {
      add(
          LOCK,
          tree,
          "drop " + call + " and its unlock",
          on -> List.of(source.around(tree, "(" + on + " ? " + skipNextUnlock(call) + " : ", ")")));
    } else if (call.name().equals("lockHeader")) {
      // Its unlock also stores the edited state, and so has to stay.
      List<String> unchanged = new ArrayList<>(call.arguments());
      unchanged.addAll(List.of("state$", "state$"));
      Call unlock = new Call(call.receiver(), "unlockHeader", unchanged);
      String peek = block("int state$ = " + call + "; " + unlock + ";", "state$");
      replaceValue(LOCK, tree, "do not hold " + call, peek);
    }
    return super.visitMethodInvocation(tree, null);
  }

  @Override
  public Void visitBlock(BlockTree tree, Void unused) {
    List<StatementTree> earlier = new ArrayList<>();
    if (getCurrentPath().getParentPath().getLeaf() instanceof TryTree attempt
        && tree.equals(attempt.getFinallyBlock())) {
      earlier.addAll(attempt.getBlock().getStatements());
    }
    for (StatementTree statement : tree.getStatements()) {
      Call.madeBy(statement)
          .filter(Locks::unlocks)
          .ifPresent(unlock -> moveUp(statement, unlock, earlier));
      earlier.add(statement);
    }
    return super.visitBlock(tree, null);
  }

  private void moveUp(StatementTree statement, Call unlock, List<StatementTree> earlier) {
    earlier.stream()
        .filter(Locks::mayNeedLock)
        .reduce((first, second) -> second)
        .filter(previous -> !prepares(previous, unlock))
        .ifPresent(
            previous -> {
              String code = " { " + unlock + "; " + skipNextUnlock(unlock) + "; } ";
              add(
                  UNLOCK,
                  statement,
                  "hasten " + unlock,
                  on -> List.of(Wrap.insert(source.start(previous), "if (" + on + ")" + code)));
            });
  }

  /** To pass one of the others would change nothing, so an unlock moves further. */
  private static boolean mayNeedLock(StatementTree statement) {
    return !Call.onlyCounts(statement)
        && Call.madeBy(statement).filter(call -> call.name().equals("release")).isEmpty()
        && !(statement instanceof ReturnTree && Call.within(statement).isEmpty());
  }

  /** Whether the statement takes this very lock, or works out an argument of the unlock. */
  private static boolean prepares(StatementTree statement, Call unlock) {
    boolean declares =
        statement instanceof VariableTree variable
            && List.of(unlock.toString().split("\\W+")).contains(variable.getName().toString());
    boolean simple =
        statement instanceof ExpressionStatementTree || statement instanceof VariableTree;
    return declares
        || (simple
            && Call.within(statement).stream()
                .anyMatch(
                    call ->
                        locks(call)
                            && call.receiver().equals(unlock.receiver())
                            && lockName(unlock).startsWith(lockName(call))));
  }
}

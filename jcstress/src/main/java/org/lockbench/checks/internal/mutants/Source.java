package org.lockbench.checks.internal.mutants;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;

/**
 * A parsed file of the variants.
 *
 * @param file the path below {@code org/lockbench}
 */
record Source(String file, String text, CompilationUnitTree unit, SourcePositions positions) {
  /** The package directly below {@code org.lockbench}. */
  static String folderOf(String file) {
    return file.substring(0, Math.max(0, file.indexOf('/')));
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  long line(Tree tree) {
    return unit.getLineMap().getLineNumber(start(tree));
  }

  Wrap around(Tree tree, String before, String after) {
    return new Wrap(start(tree), end(tree), before, after);
  }
}

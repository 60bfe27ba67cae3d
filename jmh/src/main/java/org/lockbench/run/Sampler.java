package org.lockbench.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** Yields forks: from JVMs that take turns, from JVMs that run one by one, or from the model. */
interface Sampler {
  /** Takes these forks, which all belong to one folder. */
  void take(List<Step> steps, Keeper keeper);

  /** Is told of each fork on the thread that called {@link #take}. */
  interface Keeper {
    /** Their time counts from the last call of this. */
    void starting();

    /** Takes forks that stand or fall together, each as a row of JMH's JSON. */
    void keep(Map<Step, ObjectNode> forks);

    /** In place of {@link #keep}, for forks that took their time and gave nothing. */
    void spentOn(List<Step> steps);
  }
}

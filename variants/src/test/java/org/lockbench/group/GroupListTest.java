package org.lockbench.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lockbench.backend.Backend.NONE;

import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lockbench.backend.Backend;
import org.lockbench.backend.Backends;
import org.lockbench.backend.Event;
import org.lockbench.group.GroupList.Role;
import org.lockbench.shmem.Address;
import org.lockbench.shmem.SharedMemory;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GroupListTest {
  private final SharedMemory memory = SharedMemory.compact();
  private final Backends backends = new Backends(memory, 3, 1);
  private final Backend leader = backends.get(0);

  private static final class Member extends GroupMember {
    Member(Address address) {
      super(address);
    }
  }

  private GroupList<Member> group(BiPredicate<Member, Member> belongTogether) {
    List<Member> members = memory.allocatePadded("members", GroupMember.LINK, 3).map(Member::new);
    return new GroupList<>(memory, "head", members, belongTogether);
  }

  @Test
  void theFirstLeadsAndServesTheNewestFirstWithoutLosingAStrayPost() throws Exception {
    GroupList<Member> group = group((own, head) -> true);
    assertThat(group.join(leader)).isEqualTo(Role.LEADER);
    backends.get(1).postSemaphore();
    FutureTask<Role> first = joinAndBlock(group, 1);
    FutureTask<Role> second = joinAndBlock(group, 2);

    int newest = group.detachAll();
    assertThat(List.of(newest, group.next(2), group.next(1), group.next(0)))
        .containsExactly(2, 1, 0, NONE);
    assertThat(first).isNotDone();
    group.wake(leader, newest);

    assertThat(List.of(first.get(), second.get())).containsOnly(Role.FOLLOWER);
    assertThat(backends.get(1).semaphorePermits()).isEqualTo(1);
    assertThat(backends.sum(Backend::semaphorePermits)).isEqualTo(1);
    assertThat(leader.total(Event.GROUPS)).isEqualTo(1);
    assertThat(leader.total(Event.GROUP_MEMBERS)).isEqualTo(3);
    group.checkAtRest();
  }

  @Test
  void anOutsiderLeavesTheGroupAlone() {
    GroupList<Member> group = group((own, head) -> false);
    group.join(leader);

    assertThat(group.join(backends.get(1))).isEqualTo(Role.OUTSIDER);

    assertThatThrownBy(group::checkAtRest).hasMessageContaining("G3");
    group.wake(leader, group.detachAll());
    assertThat(leader.total(Event.GROUP_MEMBERS)).isEqualTo(1);
    group.checkAtRest();
    backends.checkAtRest();
  }

  private FutureTask<Role> joinAndBlock(GroupList<Member> group, int slot) throws Exception {
    FutureTask<Role> join = new FutureTask<>(() -> group.join(backends.get(slot)));
    Thread thread = new Thread(join);
    thread.setDaemon(true);
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      Thread.sleep(1);
    }
    return join;
  }
}

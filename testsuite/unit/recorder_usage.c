/* Drives one object through a run, in place of the clock and the instrumented code. */
#include "runtime/recorder/objects/usage.h"
#include "testsuite/unit/suite.h"

enum { SIZE = 64, RUN = 10000000 };

static struct timeline timeline;
static struct tally tally;
static struct record record;
static cell cells[4];
static struct object object;
static uint64_t now;

static void begin(void)
{
    timeline_start(&timeline);
    tally = (struct tally){.bytes = SIZE};
    object = (struct object){&record, cells, SIZE};
    now = 0;
    usage_begin(&record, &timeline, 1, now);
}

static void run_until(uint64_t time, bool tearing_down)
{
    while ((now = timeline.tick_start[timeline.tick] + timeline.tick_length) <= time) {
        if (timeline.tick == EPOCH_TICKS - 1)
            usage_harvest(object, &timeline, &tally);
        timeline_next_tick(&timeline, now, tearing_down);
    }
    now = time;
}

static void touch(unsigned accesses)
{
    cells[0] = (cells[0] + accesses) | (cell)1 << (CELL_TICK_SHIFT + timeline.tick);
}

static void visit(unsigned times, uint64_t from, uint64_t to)
{
    for (unsigned i = 0; i < times; i++) {
        run_until(from + (to - from) / times * i, false);
        touch(1);
    }
}

static double idle_share_at_end(bool tearing_down)
{
    run_until(RUN, tearing_down);
    touch(8);
    usage_end(object, &timeline, &tally, now);
    CU_ASSERT_EQUAL(cells[0], 0);
    return (double)tally.settled.idle / (double)tally.settled.live;
}

static void few_visits_are_idle(void)
{
    begin();
    touch(1000);
    visit(2, RUN / 2, RUN);
    CU_ASSERT_DOUBLE_EQUAL(idle_share_at_end(false), 0.92, 0.001);
    CU_ASSERT_EQUAL(tally.settled.accesses, 1010);
    CU_ASSERT_EQUAL(tally.settled.live, (byte_time)SIZE * RUN);
}

static void many_visits_are_use_even_in_a_short_phase(void)
{
    begin();
    visit(10, RUN / 2, RUN / 2 + RUN / 20);
    CU_ASSERT_EQUAL(idle_share_at_end(false), 0);
}

static void many_accesses_in_one_tick_are_use(void)
{
    begin();
    run_until(RUN / 2, false);
    touch(1000);
    CU_ASSERT_EQUAL(idle_share_at_end(false), 0);
}

static void building_is_not_use(void)
{
    begin();
    visit(1000, 0, RUN / 20);
    CU_ASSERT_EQUAL(idle_share_at_end(false), 1);

    begin();
    visit(1000, 0, RUN / 3);
    tally.last_birth = RUN / 2;
    CU_ASSERT_EQUAL(idle_share_at_end(false), 1);
}

static void a_long_teardown_does_not_turn_use_into_building(void)
{
    begin();
    visit(1000, 0, RUN / 3);
    tally.last_birth = RUN / 4;
    CU_ASSERT_EQUAL(idle_share_at_end(true), 0);
}

static void an_estimate_changes_nothing(void)
{
    begin();
    visit(4, RUN / 2, RUN);
    run_until(RUN, false);
    usage_estimate(object, &timeline, &tally, now);
    const struct use estimate = tally.pending;
    CU_ASSERT(estimate.idle > 0 && estimate.idle < estimate.live);
    CU_ASSERT_EQUAL(idle_share_at_end(false), (double)estimate.idle / (double)estimate.live);
}

static void growth_keeps_the_bytes_alive_so_far(void)
{
    begin();
    run_until(RUN / 2, false);
    const struct object before = object;
    object.size *= 2;
    usage_resize(before, object, &timeline, &tally, now);
    idle_share_at_end(false);
    CU_ASSERT_DOUBLE_EQUAL((double)tally.settled.live / RUN, 1.5 * SIZE, 0.01);
    CU_ASSERT(tally.bytes == object.size && tally.grown == 1);
}

static void packed_times_keep_their_order(void)
{
    for (uint64_t time = 1; time < UINT64_MAX / 4; time += time / 1000 + 1) {
        CU_ASSERT(pack_time(time) >= pack_time(time - 1));
        CU_ASSERT(pack_time(time) < pack_time(time + time / 1000000 + 1));
    }
}

RUN_SUITE(TEST(packed_times_keep_their_order), TEST(few_visits_are_idle),
          TEST(many_visits_are_use_even_in_a_short_phase), TEST(many_accesses_in_one_tick_are_use),
          TEST(building_is_not_use), TEST(a_long_teardown_does_not_turn_use_into_building),
          TEST(an_estimate_changes_nothing), TEST(growth_keeps_the_bytes_alive_so_far))

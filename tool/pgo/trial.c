/* Runs are compared within their round, which cancels the machine's drift. The rounds at both
 * extremes are left out, so that a run which something disturbed decides nothing (Yuen's test). */
#include "tool/pgo/trial.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"

/* Where code happens to lie changes a build's speed by about this share, on every run alike. */
static const double time_margin = 0.03;
/* Memory comes in huge pages, and each allocator has a few of its own. */
static const double memory_margin = 0.05;
static const double memory_margin_bytes = 4 << 20;

static int by_value(const void *left, const void *right)
{
    return COMPARE(*(const double *)left, *(const double *)right);
}

double trial_median(const struct trial *trial, enum measure measure)
{
    double sorted[MOST_RUNS];
    memcpy(sorted, trial->values[measure], sizeof sorted);
    qsort(sorted, trial->runs, sizeof *sorted, by_value);
    return (sorted[(trial->runs - 1) / 2] + sorted[trial->runs / 2]) / 2;
}

/* Student's t for a two-sided 99% interval, rounded up beyond the table. A verdict rests on
 * several comparisons, so 95% would too often crown a step by chance. */
static double student(unsigned freedom)
{
    static const double table[] = {63.66, 9.92, 5.84, 4.60, 4.03, 3.71, 3.50, 3.36, 3.25, 3.17};
    assert(freedom > 0);
    return freedom <= 10 ? table[freedom - 1] : freedom < 15 ? 3.11 : freedom < 30 ? 2.95 : 2.75;
}

struct estimate {
    double centre, reach;
};

static struct estimate trimmed_mean(double *values, unsigned count)
{
    qsort(values, count, sizeof *values, by_value);
    const unsigned cut = count > 3 ? (count - 3) / 5 : 0;
    const unsigned kept = count - 2 * cut;
    double kept_sum = 0;
    for (unsigned i = cut; i < cut + kept; i++)
        kept_sum += values[i];
    /* For the spread, those that were cut count as the nearest one that was kept. */
    const double lowest = values[cut];
    const double highest = values[cut + kept - 1];
    const double mean = (kept_sum + cut * (lowest + highest)) / count;
    double squares = 0;
    for (unsigned i = 0; i < count; i++)
        squares += pow(fmin(fmax(values[i], lowest), highest) - mean, 2);
    return (struct estimate){kept_sum / kept,
                             student(kept - 1) * sqrt(squares / (kept * (kept - 1.0)))};
}

struct comparison compare_trials(const struct trial *before, const struct trial *after,
                                 enum measure measure)
{
    /* A run can be too short for the kernel's clock. */
    static const double least = 1e-6;
    double logarithms[MOST_RUNS];
    for (unsigned i = 0; i < before->runs; i++)
        logarithms[i] =
            log(fmax(after->values[measure][i], least) / fmax(before->values[measure][i], least));
    const struct estimate estimate = trimmed_mean(logarithms, before->runs);

    const double margin =
        measure < MEASURE_PEAK
            ? time_margin
            : fmax(memory_margin, memory_margin_bytes / fmax(trial_median(before, measure), least));
    struct comparison result = {measure, expm1(estimate.centre),
                                estimate.reach * exp(estimate.centre), margin, TREND_SAME};
    if (fabs(estimate.centre) > estimate.reach && fabs(result.change) > margin)
        result.trend = result.change < 0 ? TREND_BETTER : TREND_WORSE;
    return result;
}

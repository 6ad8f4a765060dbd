#include "tool/pgo/verdict.h"

#include <assert.h>
#include <math.h>

#include "tool/base/quantity.h"

/* The builds are measured one after the other, and a machine drifts by this share in between
 * without the runs of either showing it. */
static const double least_noise = 0.02;

/* Below this many seconds, a run is mostly the start of a shell and a process. */
static const double shortest_run = 0.02;

/* Noise above this share can hide the usual gain. */
static const double much_noise = 0.1;

enum trend { TREND_SAME, TREND_BETTER, TREND_WORSE };

struct comparison {
    double plain;
    double final;
    double change; /* This and the noise are shares of `plain`. */
    double noise;
    enum trend trend;
};

static double mean(const double *values, unsigned count)
{
    double sum = 0;
    for (unsigned i = 0; i < count; i++)
        sum += values[i];
    return sum / count;
}

static double variance_of_mean(const double *values, unsigned count)
{
    double centre = mean(values, count);
    double sum = 0;
    for (unsigned i = 0; i < count; i++)
        sum += (values[i] - centre) * (values[i] - centre);
    return sum / (count - 1) / count;
}

/* Student's t for a two-sided 95% interval, rounded up beyond the table. */
static double student(unsigned freedom)
{
    static const double table[] = {12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23};
    assert(freedom > 0);
    return freedom <= 10 ? table[freedom - 1] : freedom < 20 ? 2.20 : 2.09;
}

static struct comparison compare(const struct trial *plain, const struct trial *final,
                                 enum measure measure)
{
    const double *before = plain->values[measure];
    const double *after = final->values[measure];
    unsigned runs = plain->runs;
    struct comparison result = {.plain = mean(before, runs), .final = mean(after, runs)};
    if (result.plain <= 0)
        return result;
    /* The fewest degrees of freedom that Welch's test can give: the variances may differ. */
    double error = sqrt(variance_of_mean(before, runs) + variance_of_mean(after, runs));
    result.noise = fmax(student(runs - 1) * error / result.plain, least_noise);
    result.change = result.final / result.plain - 1;
    if (fabs(result.change) > result.noise)
        result.trend = result.change < 0 ? TREND_BETTER : TREND_WORSE;
    return result;
}

static struct quantity format_measure(enum measure measure, double value)
{
    if (measure == MEASURE_PEAK)
        return format_bytes((uint64_t)value);
    struct quantity result;
    if (value < 1)
        snprintf(result.text, sizeof result.text, "%.1f ms", value * 1e3);
    else
        snprintf(result.text, sizeof result.text, "%.2f s", value);
    return result;
}

static struct quantity cold_share(const struct memory_sample *sample)
{
    return format_share((double)sample->cold, (double)sample->resident);
}

static void print_table(FILE *stream, const struct comparison *comparisons,
                        const struct trial *plain, const struct trial *final)
{
    static const char *const names[] = {"Wall time", "CPU time", "Peak memory"};
    static const char *const trends[] = {"within the noise", "better", "worse"};
    fprintf(stream, "%-12s %10s %10s %9s %8s\n", "", "plain", "callsite", "change", "noise");
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const struct comparison *row = &comparisons[measure];
        fprintf(stream, "%-12s %10s %10s %+8.1f%% %7.1f%%  %s\n", names[measure],
                format_measure(measure, row->plain).text, format_measure(measure, row->final).text,
                100 * row->change, 100 * row->noise, trends[row->trend]);
    }
    fprintf(stream, "%-12s %10s %10s  of resident memory, at its peak\n", "Cold share",
            cold_share(&plain->sample).text,
            final->sample.resident ? cold_share(&final->sample).text : "unknown");
    fprintf(stream,
            "\nMeans of %u runs of the training command. The noise is the 95%% confidence "
            "interval\nof the change, and at least %.0f%%.\n",
            plain->runs, 100 * least_noise);
}

static void print_caveats(FILE *stream, const struct comparison *comparisons,
                          const struct trial *plain, const struct trial *final)
{
    if (plain->sample.resident > 0)
        fprintf(stream, "The plain build loads libcallsite too, so it is not plain.\n");
    if (final->sample.resident == 0)
        fprintf(stream, "No process of the final run was seen with libcallsite loaded.\n");
    if (comparisons[MEASURE_WALL].plain < shortest_run)
        fprintf(stream, "These runs measure little but start-up: train on a larger input.\n");
    else if (comparisons[MEASURE_CPU].trend == TREND_SAME &&
             comparisons[MEASURE_CPU].noise > much_noise)
        fprintf(stream,
                "This much noise can hide a change: use a quiet machine, or more --runs.\n");
}

static void print_finding(FILE *stream, const struct comparison *comparison, const char *subject)
{
    if (comparison->trend == TREND_SAME)
        fprintf(stream, "%s within the noise", subject);
    else
        fprintf(stream, "%.1f%% %s %s", 100 * fabs(comparison->change),
                comparison->trend == TREND_BETTER ? "less" : "more", subject);
}

void print_verdict(FILE *stream, const struct trial *plain, const struct trial *final)
{
    struct comparison comparisons[MEASURE_COUNT];
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++)
        comparisons[measure] = compare(plain, final, measure);
    print_table(stream, comparisons, plain, final);
    print_caveats(stream, comparisons, plain, final);

    /* Other work on the machine disturbs CPU time least, so that decides unless it is level. */
    bool by_wall = comparisons[MEASURE_CPU].trend == TREND_SAME &&
                   comparisons[MEASURE_WALL].trend != TREND_SAME;
    const struct comparison *time = &comparisons[by_wall ? MEASURE_WALL : MEASURE_CPU];
    const struct comparison *memory = &comparisons[MEASURE_PEAK];
    bool better = time->trend == TREND_BETTER || memory->trend == TREND_BETTER;
    bool worse = time->trend == TREND_WORSE || memory->trend == TREND_WORSE;
    fprintf(stream, "\nVerdict: %s: ", !better ? "no gain" : worse ? "a trade-off" : "a gain");
    print_finding(stream, time, by_wall ? "wall time" : "CPU time");
    fputs(", ", stream);
    print_finding(stream, memory, "peak memory");
    fputs(".\n", stream);
}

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
    double before;
    double after;
    double change; /* This and the noise are shares of `before`. */
    double noise;
    enum trend trend;
};

/* From one build to another. */
struct step {
    struct comparison of[MEASURE_COUNT];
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

static struct comparison compare(const struct trial *first, const struct trial *second,
                                 enum measure measure)
{
    const double *before = first->values[measure];
    const double *after = second->values[measure];
    unsigned runs = first->runs;
    struct comparison result = {.before = mean(before, runs), .after = mean(after, runs)};
    if (result.before <= 0)
        return result;
    /* The fewest degrees of freedom that Welch's test can give: the variances may differ. */
    double error = sqrt(variance_of_mean(before, runs) + variance_of_mean(after, runs));
    result.noise = fmax(student(runs - 1) * error / result.before, least_noise);
    result.change = result.after / result.before - 1;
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

static struct step step_between(const struct trial *before, const struct trial *after)
{
    struct step step;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++)
        step.of[measure] = compare(before, after, measure);
    return step;
}

static void print_table(FILE *stream, const struct step *step, const char *before,
                        const char *after)
{
    static const char *const names[] = {"Wall time", "CPU time", "Peak memory"};
    static const char *const trends[] = {"within the noise", "better", "worse"};
    fprintf(stream, "%-12s %10s %10s %9s %8s\n", "", before, after, "change", "noise");
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const struct comparison *row = &step->of[measure];
        fprintf(stream, "%-12s %10s %10s %+8.1f%% %7.1f%%  %s\n", names[measure],
                format_measure(measure, row->before).text, format_measure(measure, row->after).text,
                100 * row->change, 100 * row->noise, trends[row->trend]);
    }
}

static void print_table_end(FILE *stream, const struct trial *before, const struct trial *final)
{
    fprintf(stream, "%-12s %10s %10s  of resident memory, at its peak\n", "Cold share",
            cold_share(&before->sample).text,
            final->sample.resident ? cold_share(&final->sample).text : "unknown");
    fprintf(stream,
            "\nMeans of %u runs of the training command. The noise is the 95%% confidence "
            "interval\nof the change, and at least %.0f%%.\n",
            final->runs, 100 * least_noise);
}

static void print_caveats(FILE *stream, const struct step *step, const struct trial *plain,
                          const struct trial *final)
{
    if (plain->sample.resident > 0)
        fprintf(stream, "The plain build loads libcallsite too, so it is not plain.\n");
    if (final->sample.resident == 0)
        fprintf(stream, "No process of the final run was seen with libcallsite loaded.\n");
    if (step->of[MEASURE_WALL].before < shortest_run)
        fprintf(stream, "These runs measure little but start-up: train on a larger input.\n");
    else if (step->of[MEASURE_CPU].trend == TREND_SAME && step->of[MEASURE_CPU].noise > much_noise)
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

static void print_judgement(FILE *stream, const char *title, const struct step *step)
{
    /* Other work on the machine disturbs CPU time least, so that decides unless it is level. */
    bool by_wall =
        step->of[MEASURE_CPU].trend == TREND_SAME && step->of[MEASURE_WALL].trend != TREND_SAME;
    const struct comparison *time = &step->of[by_wall ? MEASURE_WALL : MEASURE_CPU];
    const struct comparison *memory = &step->of[MEASURE_PEAK];
    bool better = time->trend == TREND_BETTER || memory->trend == TREND_BETTER;
    bool worse = time->trend == TREND_WORSE || memory->trend == TREND_WORSE;
    fprintf(stream, "%s: %s: ", title, !better ? "no gain" : worse ? "a trade-off" : "a gain");
    print_finding(stream, time, by_wall ? "wall time" : "CPU time");
    fputs(", ", stream);
    print_finding(stream, memory, "peak memory");
    fputs(".\n", stream);
}

void print_verdict(FILE *stream, const struct trial *plain, const struct trial *final)
{
    const struct step whole = step_between(plain, final);
    print_table(stream, &whole, "plain", "callsite");
    print_table_end(stream, plain, final);
    print_caveats(stream, &whole, plain, final);
    print_judgement(stream, "\nVerdict", &whole);
}

void print_shared_verdict(FILE *stream, const struct trial *plain, const struct trial *gcc_only,
                          const struct trial *final)
{
    const struct step gcc = step_between(plain, gcc_only);
    const struct step callsite = step_between(gcc_only, final);
    const struct step whole = step_between(plain, final);
    print_table(stream, &gcc, "plain", "GCC's PGO");
    fputc('\n', stream);
    print_table(stream, &callsite, "GCC's PGO", "both");
    print_table_end(stream, gcc_only, final);
    print_caveats(stream, &callsite, plain, final);
    print_judgement(stream, "\nVerdict", &whole);
    print_judgement(stream, "  GCC's PGO alone", &gcc);
    print_judgement(stream, "  callsite on top of it", &callsite);
}

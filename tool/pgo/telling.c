#include "tool/pgo/telling.h"

#include <math.h>
#include <string.h>

#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"
#include "tool/toolchain/gcc_counts.h"

static const struct {
    const char *key, *text;
} measures[MEASURE_COUNT] = {{"wall", "wall time"},
                             {"cpu", "CPU time"},
                             {"peak", "peak memory"},
                             {"warm", "memory that is not cold"}};

static struct quantity format_time(double seconds)
{
    struct quantity result;
    if (seconds < 1)
        snprintf(result.text, sizeof result.text, "%.1f ms", seconds * 1e3);
    else
        snprintf(result.text, sizeof result.text, "%.2f s", seconds);
    return result;
}

#define ROW "%-10s %10s %10s %12s %11s"

static void print_row(FILE *stream, const char *title, const struct trial *trial)
{
    if (trial->runs == 0)
        return;
    fprintf(stream, ROW, title, format_time(trial_median(trial, MEASURE_WALL)).text,
            format_time(trial_median(trial, MEASURE_CPU)).text,
            format_bytes((uint64_t)trial_median(trial, MEASURE_PEAK)).text,
            format_share(cold_share(&trial->watch), 1).text);
    if (trial->name != title)
        fprintf(stream, "  %s", trial->name);
    fputc('\n', stream);
}

static void print_table(FILE *stream, const struct findings *findings)
{
    const struct trial *trials = findings->trials;
    fprintf(stream, ROW "\n", "", "Wall time", "CPU time", "Peak memory", "Cold share");
    print_row(stream, trials[WITHOUT_COUNTS].name, &trials[WITHOUT_COUNTS]);
    for (enum step step = STEP_PLAIN; step < STEP_COUNT; step++)
        print_row(stream, step_names[step], &trials[step]);
    fprintf(stream, "\nMedians of %u runs each%s.%s%s\n", trials[STEP_PLAIN].runs,
            trials[STEP_PLAIN].apart ? "" : ", taken in turn",
            findings->recipe->server ? " CPU time and memory are the server's." : "",
            findings->recipe->gcc_pgo ? " All but the first row have GCC's PGO." : "");
}

static void print_change(FILE *stream, const struct comparison *found)
{
    const char *subject = measures[found->measure].text;
    if (found->trend != TREND_SAME)
        fprintf(stream, "%.1f%% %s %s", 100 * fabs(found->change),
                found->trend == TREND_BETTER ? "less" : "more", subject);
    else if (found->noise > found->margin)
        fprintf(stream, "%s within the noise of %.0f%%", subject, 100 * found->noise);
    else
        fprintf(stream, "about the same %s", subject);
}

static void print_judgement(FILE *stream, struct judgement found)
{
    const bool better = found.time.trend == TREND_BETTER || found.memory.trend == TREND_BETTER;
    const bool worse = found.time.trend == TREND_WORSE || found.memory.trend == TREND_WORSE;
    fprintf(stream, "%s: ", !better ? "no gain" : worse ? "a trade-off" : "a gain");
    print_change(stream, &found.time);
    fputs(", ", stream);
    print_change(stream, &found.memory);
    fputs(".\n", stream);
}

static void print_credits(FILE *stream, const struct findings *findings)
{
    const struct trial *trials = findings->trials;
    const enum goal goal = findings->recipe->goal;
    fputs("\nWhat each step adds to the best before it:\n", stream);
    if (findings->recipe->gcc_pgo) {
        fputs("  GCC's PGO alone: ", stream);
        print_judgement(stream, judge(&trials[WITHOUT_COUNTS], &trials[STEP_PLAIN], goal));
    }
    for (enum step step = STEP_PLAIN + 1; step < STEP_COUNT; step++) {
        if (trials[step].runs == 0)
            continue;
        const enum step before = best_before(trials, step, goal);
        fprintf(stream, "  %s, against %s: ", step_names[step], step_names[before]);
        print_judgement(stream, judge(&trials[before], &trials[step], goal));
    }
}

static void print_line(FILE *stream, const char *opening, const char *text)
{
    fputs(opening, stream);
    print_text(stream, text);
    fputc('\n', stream);
}

/* Its line breaks and tabs are not escaped, so that it can be pasted. */
static void print_command(FILE *stream, const char *opening, const char *command)
{
    fputs(opening, stream);
    while (*command) {
        AUTO_FREE char *piece = format_text("%.*s", (int)strcspn(command, "\n\t"), command);
        print_text(stream, piece);
        command += strlen(piece);
        if (*command)
            fputc(*command++, stream);
    }
    fputc('\n', stream);
}

static void print_verdict(FILE *stream, const struct findings *findings)
{
    const struct trial *trials = findings->trials;
    const enum goal goal = findings->recipe->goal;
    const enum step step = findings->recommended;
    if (findings->shipped == &trials[STEP_PLAIN] && findings->recipe->gcc_pgo) {
        fprintf(stream, "\nVerdict: use GCC's PGO alone. No step was shown to add to it for %s.\n",
                goal_names[goal]);
    } else if (step == STEP_PLAIN) {
        fprintf(stream, "\nVerdict: keep the plain build. No step was shown to win for %s.\n",
                goal_names[goal]);
    } else {
        fprintf(stream,
                "\nVerdict: use %s%s, the cheapest step that wins for %s.\n  Against plain: ",
                step == STEP_ALLOCATOR ? "" : "the ", trials[step].name, goal_names[goal]);
        print_judgement(stream, judge(&trials[STEP_PLAIN], &trials[step], goal));
    }
    print_command(stream, "  Build it:  ", findings->build);
    print_command(stream, "  Run it:    ", findings->run);
}

void print_findings(FILE *stream, const struct findings *findings)
{
    const struct recipe *recipe = findings->recipe;
    AUTO_FREE char *counts = counts_beside(recipe->profile);
    print_line(stream, "\nThe build with the profile is in place, and the profile is in ",
               recipe->profile);
    if (recipe->gcc_pgo)
        print_line(stream, "GCC's counts are in ", counts);
    fputc('\n', stream);
    print_table(stream, findings);
    print_credits(stream, findings);
    for (size_t i = 0; i < findings->notes.count; i++)
        print_line(stream, i ? "" : "\n", findings->notes.items[i]);
    print_verdict(stream, findings);
}

static json_t *change_json(const struct comparison *found)
{
    static const char *const trends[] = {"same", "better", "worse"};
    return json_pack("{ss sf sf ss}", "measure", measures[found->measure].key, "change",
                     found->change, "noise", found->noise, "trend", trends[found->trend]);
}

static json_t *trial_json(const struct trial *trial)
{
    if (trial->runs == 0)
        return json_null();
    return json_pack("{sf sf sI sf}", "wall", trial_median(trial, MEASURE_WALL), "cpu",
                     trial_median(trial, MEASURE_CPU), "peak",
                     (json_int_t)trial_median(trial, MEASURE_PEAK), "cold_share",
                     cold_share(&trial->watch));
}

static json_t *step_json(const struct findings *findings, enum step step)
{
    const struct trial *trials = findings->trials;
    json_t *object = trial_json(&trials[step]);
    if (trials[step].runs == 0 || step == STEP_PLAIN)
        return object;
    const enum step before = best_before(trials, step, findings->recipe->goal);
    const struct judgement found = judge(&trials[before], &trials[step], findings->recipe->goal);
    json_object_update_new(object, json_pack("{ss sb so so}", "against", step_names[before], "wins",
                                             found.wins, "time", change_json(&found.time), "memory",
                                             change_json(&found.memory)));
    return object;
}

json_t *findings_json(const struct findings *findings)
{
    const struct trial *trials = findings->trials;
    json_t *steps = json_object();
    for (enum step step = STEP_PLAIN; step < STEP_COUNT; step++)
        json_object_set_new(steps, step_names[step], step_json(findings, step));
    json_t *notes = json_array();
    for (size_t i = 0; i < findings->notes.count; i++)
        json_array_append_new(notes, json_text(findings->notes.items[i]));
    return must_have(json_pack(
        "{ss ss so so so ss? si so so so}", "recommended", step_names[findings->recommended],
        "goal", goal_names[findings->recipe->goal], "build", json_text(findings->build), "run",
        json_text(findings->run), "profile", json_text(findings->recipe->profile), "allocator",
        trials[STEP_ALLOCATOR].name, "runs", (int)trials[STEP_PLAIN].runs, "steps", steps,
        "without_gcc_pgo", trial_json(&trials[WITHOUT_COUNTS]), "notes", notes));
}

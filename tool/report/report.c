/* `callsite report`: a profile as one HTML page. The page's scripts draw it from JSON, and the
 * profile's text reaches them in no other way. */
#include "tool/base/command.h"
#include "tool/base/quantity.h"
#include "tool/report/assets.h"
#include "tool/report/page_data.h"
#include "tool/view/conversion.h"

/* The page holds every context, so that its totals are exact. Beyond this it takes a while. */
enum { MANY_CONTEXTS = 200000 };

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"output", 'o', "FILE", 0, "The page to write, or - for standard output", 0},
            {0},
        },
    .parser = parse_conversion,
    .args_doc = "-o FILE.html PROFILE",
    .doc = "Write a profile as one HTML page that needs no network: a flame graph, plots of "
           "lifetime against access density, and a searchable table.",
};

static void write_page(FILE *stream, const struct view *view, enum metric metric)
{
    (void)metric;
    if (view->profile->context_count > MANY_CONTEXTS)
        report_warning("%s has %s contexts, so a browser will be slow to open its page; "
                       "`callsite export` suits large profiles",
                       view->path, format_count(view->profile->context_count).text);
    fprintf(stream,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
            "script-src 'unsafe-inline'; style-src 'unsafe-inline'\">\n"
            "<title>callsite report</title>\n<style>\n%s</style>\n</head>\n<body>\n%s"
            "<script id=\"profile\" type=\"application/json\">",
            report_style, report_body);
    write_page_data(stream, view);
    fprintf(stream,
            "</script>\n<script>\n/* This page includes parts of D3:\n\n%s*/\n%s</script>\n"
            "</body>\n</html>\n",
            report_licence, report_script);
}

static int report_main(int argc, char **argv)
{
    struct conversion conversion = {.write = write_page, .incomplete = "-o is needed"};
    parse_arguments(&argp, 0, argc, argv, &conversion);
    return convert(&conversion);
}

const struct command report_command = {"report", "Write an HTML page with a flame graph",
                                       report_main};

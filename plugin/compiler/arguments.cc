#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"

namespace
{

const uint64_t MAX_CLONE_BUDGET = 10000;

plugin_arguments parsed;

struct switch_argument {
    const char *name;
    bool plugin_arguments::*member;
    bool value;
};

const switch_argument switches[] = {
    {"generate", &plugin_arguments::generate, true},
    {"lenient", &plugin_arguments::lenient, true},
    {"no-stale-warning", &plugin_arguments::stale_warning, false},
    {"no-clone", &plugin_arguments::clone, false},
    {"no-inline", &plugin_arguments::inline_paths, false},
};

bool parse_number(const char *text, uint64_t limit, uint64_t *number)
{
    if (!text || !ISDIGIT(*text))
        return false;
    char *end = nullptr;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return !*end && !errno && *number <= limit;
}

bool parse_wrappers(const char *names)
{
    while (names) {
        size_t length = strcspn(names, ",");
        if (!length)
            return false;
        parsed.wrappers.emplace(names, length);
        if (!names[length])
            return true;
        names += length + 1;
    }
    return false;
}

/* A path may be written as a file URL, which no shell splits. */
const char *parse_path(const char *text)
{
    static const char scheme[] = "file://";
    if (!text || strncmp(text, scheme, strlen(scheme)) != 0)
        return text;
    char *path = xstrdup(text);
    char *end = path;
    for (text += strlen(scheme); *text; text++) {
        if (text[0] == '%' && ISXDIGIT(text[1]) && ISXDIGIT(text[2])) {
            const char digits[] = {text[1], text[2], '\0'};
            *end++ = strtoul(digits, nullptr, 16);
            text += 2;
        } else {
            *end++ = *text;
        }
    }
    *end = '\0';
    return path;
}

/* The path that -fdebug-prefix-map=callsite:NAME=PATH gives for a profile's name, or null. */
const char *find_location(const std::string &name)
{
    const std::string prefix = "-fdebug-prefix-map=callsite:" + name + "=";
    const char *location = nullptr;
    for (unsigned i = 0; i < save_decoded_options_count; i++) {
        const char *option = save_decoded_options[i].orig_option_with_args_text;
        if (option && strncmp(option, prefix.c_str(), prefix.size()) == 0)
            location = option + prefix.size();
    }
    return location;
}

/* Returns what is wrong with the argument, or null. `value` is null when there is no `=`. */
const char *parse_argument(const std::string &name, const char *value)
{
    for (const switch_argument &known : switches) {
        if (name == known.name) {
            parsed.*known.member = known.value;
            return value ? "it takes no value" : nullptr;
        }
    }
    if (name == "use") {
        const char *location = value ? find_location(value) : nullptr;
        parsed.profile_is_mapped = location;
        parsed.profile = parse_path(location ? location : value);
        return value && *value ? nullptr : "it needs the path of a profile";
    }
    if (name == "digest") /* It is only there so that the flags change with the profile. */
        return value ? nullptr : "it needs a value";
    if (name == "clone-budget") {
        uint64_t percent = 0;
        if (!parse_number(value, MAX_CLONE_BUDGET, &percent))
            return "it needs a whole percentage from 0 to 10000";
        parsed.clone_budget = percent;
        return nullptr;
    }
    if (name == "random-hints") {
        parsed.random_hints = true;
        return parse_number(value, UINT64_MAX, &parsed.random_seed) ? nullptr
                                                                    : "it needs a whole number";
    }
    if (name == "wrapper")
        return parse_wrappers(value) ? nullptr : "it needs function names, separated by commas";
    return "it is unknown; the arguments are " ARGUMENTS_HELP;
}

bool modes_agree()
{
    if (parsed.generate + (parsed.profile != nullptr) + parsed.random_hints <= 1)
        return true;
    error_at(UNKNOWN_LOCATION, "callsite: give only one of %qs, %qs and %qs", "generate", "use",
             "random-hints");
    return false;
}

/* GCC copies its options into the debugging information, where the profile's path would make the
 * output depend on the build's folder. */
void forget_options(const std::string &prefix)
{
    const auto starts_so = [&prefix](const cl_decoded_option &option) {
        const char *text = option.orig_option_with_args_text;
        return text && strncmp(text, prefix.c_str(), prefix.size()) == 0;
    };
    cl_decoded_option *end = save_decoded_options + save_decoded_options_count;
    save_decoded_options_count -= end - std::remove_if(save_decoded_options, end, starts_so);
}

} // namespace

const plugin_arguments &arguments()
{
    return parsed;
}

/* This reads the command line itself, because the values that GCC hands to a plugin lose their
 * last character for each `=` in them. */
bool parse_arguments(const char *plugin_name)
{
    const std::string prefix = std::string("-fplugin-arg-") + plugin_name + "-";
    bool valid = true;
    for (unsigned i = 0; i < save_decoded_options_count; i++) {
        const char *option = save_decoded_options[i].orig_option_with_args_text;
        if (!option || strncmp(option, prefix.c_str(), prefix.size()) != 0)
            continue;
        const char *name = option + prefix.size();
        size_t length = strcspn(name, "=");
        const char *value = name[length] ? name + length + 1 : nullptr;
        if (const char *fault = parse_argument(std::string(name, length), value)) {
            error_at(UNKNOWN_LOCATION, "callsite: bad argument %qs: %s", option, fault);
            valid = false;
        }
    }
    forget_options(prefix + "use=");
    return valid && modes_agree();
}

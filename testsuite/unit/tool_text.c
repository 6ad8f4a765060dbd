#include <stdlib.h>

#include "testsuite/unit/suite.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"

static void expect(char *actual, const char *wanted)
{
    if (strcmp(actual, wanted) != 0)
        printf("\n'%s' should be '%s'\n", actual, wanted);
    CU_ASSERT_STRING_EQUAL(actual, wanted);
    free(actual);
}

static void only_safe_utf8_is_printed(void)
{
    expect(printable("caf\xc3\xa9 \xf0\x9f\x98\x80"), "caf\xc3\xa9 \xf0\x9f\x98\x80");
    expect(printable("\x1b\x7f\xc2\x9b"), "\\x1b\\x7f\\xc2\\x9b");
    expect(printable("\xc0\xaf"), "\\xc0\\xaf");
    expect(printable("\xed\xa0\x80"), "\\xed\\xa0\\x80");
    expect(printable("\xf4\x90\x80\x80"), "\\xf4\\x90\\x80\\x80");
    expect(printable("cut\xe2\x82"), "cut\\xe2\\x82");
}

static void only_linkage_names_are_demangled(void)
{
    expect(demangle("_ZN1a1bEi"), "a::b(int)");
    expect(demangle("f"), "f");
    expect(demangle("_Zbroken"), "_Zbroken");
}

static void brief_names_lose_only_their_types(void)
{
    static const char *const cases[][2] = {
        {"_ZNSt6vectorIiSaIiEE9push_backERKi", "std::vector<>::push_back"},
        {"_Z3maxIiET_S0_S0_", "max<>"},
        {"_ZNK1a1bEv", "a::b"},
        {"_ZN12_GLOBAL__N_11fEv", "(anonymous namespace)::f"},
        {"_ZN1a1bB5cxx11Ev", "a::b"},
        {"_ZZ4mainENKUliE_clEi", "main::{lambda#1}::operator()"},
        {"_ZZNK1a1bEvENKUlvE_clEv", "a::b::{lambda#1}::operator()"},
        {"_ZN1aixEi", "a::operator[]"},
        {"_ZN1alsEi", "a::operator<<"},
        {"_ZN1aptEv", "a::operator->"},
        {"_ZplIiEvT_S0_", "operator+<>"},
        {"_ZlsIiEvT_S0_", "operator<< <>"},
        {"_Znam", "operator new[]"},
        {"_Z9operatorsi", "operators"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect(demangle_briefly(cases[i][0]), cases[i][1]);
}

static void quantities_round_without_misleading(void)
{
    expect(strdup(format_bytes(1023).text), "1023 B");
    expect(strdup(format_bytes(1024).text), "1.00 KiB");
    expect(strdup(format_bytes(10239).text), "10.0 KiB");
    expect(strdup(format_bytes((1 << 20) - 1).text), "1.00 MiB");
    expect(strdup(format_count(999).text), "999");
    expect(strdup(format_count(UINT64_MAX).text), "18,446,744,073,709,551,615");
    expect(strdup(format_share(0, 0).text), "0%");
    expect(strdup(format_share(1, 1e6).text), "<0.1%");
    expect(strdup(format_share(999999, 1e6).text), "99.9%");
}

RUN_SUITE(TEST(only_safe_utf8_is_printed), TEST(only_linkage_names_are_demangled),
          TEST(brief_names_lose_only_their_types), TEST(quantities_round_without_misleading))

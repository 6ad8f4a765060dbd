/* Unusual control flow and operands survive instrumentation. */
// plugin: generate
// flags: -O0
// flags: -O2 -g -fcompare-debug
// flags: -O3 -fexceptions -fnon-call-exceptions -fpack-struct
// run:
// output: ^60 3 4950 5$
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

typedef int lanes __attribute__((vector_size(16)));

struct record {
    long words[6];
    lanes vector;
    _Complex double number;
};

static jmp_buf retry;

__attribute__((noinline)) static int interpret(const unsigned char *code)
{
    static const void *const steps[] = {&&stop, &&add};
    int total = 0;
    goto *steps[*code++];
add:
    total += *code++;
    goto *steps[*code++];
stop:
    return total;
}

__attribute__((noinline)) static int jump_back(volatile int *tries)
{
    while (setjmp(retry) < 3)
        longjmp(retry, ++*tries);
    return *tries;
}

__attribute__((noinline)) static int sum(int *numbers, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        numbers[i] = i;
    while (count--)
        total += numbers[count];
    return total;
}

__attribute__((noinline)) static struct record changed(struct record record)
{
    record.words[0] = 2;
    return record;
}

__attribute__((noinline)) static long operands(struct record *record, int lane)
{
    *record = changed(*record);
    record->vector[lane] = 1;
    __imag__ record->number = 1;
    __atomic_fetch_add(&record->words[0], 1, __ATOMIC_RELAXED);
    return record->words[0] + record->vector[lane] + (long)__imag__ record->number;
}

int main(int argc, char **argv)
{
    (void)argv;
    int *numbers = calloc(100, sizeof *numbers);
    struct record *record = calloc(1, sizeof *record);
    printf("%d ", interpret((const unsigned char[]){1, 10, 1, 20, 1, 30, 0}));
    printf("%d ", jump_back(numbers));
    printf("%d %ld\n", sum(numbers, 99 + argc), operands(record, argc));
    free(record);
    free(numbers);
    return 0;
}

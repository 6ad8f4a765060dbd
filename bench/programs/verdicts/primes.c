/* Counts the primes below its argument, and never allocates. */
#include "../probe.h"

int main(int argc, char **argv)
{
    const unsigned limit = (unsigned)work_argument(argc, argv);
    int primes = 0;
    for (unsigned number = 2; number < limit; number++) {
        unsigned divisor = 2;
        while (divisor * divisor <= number && number % divisor != 0)
            divisor++;
        primes += divisor * divisor > number;
    }

    return primes == 0;
}

/* One address is released and allocated again with no call between, as another type. */
// flags: -O2
// flags: -O3 -fschedule-insns -fsched-pressure -fgcse-sm -fsched2-use-superblocks
// run:
struct integers {
    long first, second;
};

struct reals {
    double first, second;
};

__attribute__((noipa)) static void touch(void *) {}

__attribute__((noipa, pure)) static long allocating_but_pure(long value)
{
    long *volatile object = new long[2]{value};
    long result = *object;
    delete[] object;
    return result;
}

__attribute__((noipa)) static long churn(long rounds)
{
    long sum = 0;
    for (long i = 0; i < rounds; i++) {
        auto *a = new integers{i, 1};
        touch(a);
        sum += allocating_but_pure(i) - a->first;
        long kept = a->second;
        delete a;
        auto *b = new reals{2, 3};
        touch(b);
        sum += kept + static_cast<long>(b->second);
        delete b;
    }
    return sum;
}

int main()
{
    return churn(5000) != 5000 * 4;
}

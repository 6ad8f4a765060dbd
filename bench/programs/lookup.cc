// A quota service. Every request finds its account by key and charges it. Each account also has
// an audit trail, loaded along with it and read only by a rare support query. An account and a
// trail entry are the same size, so an allocator that sorts by size alone mixes them.
//
// usage: lookup TRAIL ACCOUNTS, where TRAIL is the mean number of entries in a trail.
#include <algorithm>
#include <forward_list>
#include <unordered_map>

#include "probe.h"

namespace
{

struct Account {
    uint16_t quota;
    uint16_t used;
};

struct AuditEntry {
    uint32_t time;
    uint32_t quota;
};

uint32_t key_of(uint32_t number)
{
    const uint32_t mixed = (number + 1) * 0x9e3779b1U;
    return (mixed ^ mixed >> 15) * 0x85ebca6bU;
}

class Service
{
  public:
    void load_account(uint32_t key, uint32_t trail_length, uint64_t *random)
    {
        accounts.emplace(key, Account{static_cast<uint16_t>(1000 + next_random(random) % 9000), 0});
        std::forward_list<AuditEntry> &trail = trails[key];
        for (uint32_t time = 0; time < trail_length; ++time)
            trail.push_front({time, next_random(random) % 10000});
    }

    uint32_t charge(uint32_t key, uint32_t cost)
    {
        Account &account = accounts.at(key);
        account.used = (account.used + cost) % account.quota;
        return account.quota - account.used;
    }

    uint32_t highest_quota(uint32_t key) const
    {
        uint32_t highest = 0;
        for (const AuditEntry &entry : trails.at(key))
            highest = std::max(highest, entry.quota);
        return highest;
    }

  private:
    std::unordered_map<uint32_t, Account> accounts;
    std::unordered_map<uint32_t, std::forward_list<AuditEntry>> trails;
};

uint64_t serve(Service &service, uint64_t accounts, long requests, uint64_t *random)
{
    uint64_t checksum = 0;
    for (long i = 1; i <= requests; ++i) {
        const uint32_t key = key_of(next_random(random) * accounts >> 32);
        checksum += i % 50000 == 0 ? service.highest_quota(key) : service.charge(key, i % 16);
    }
    return checksum;
}

} // namespace

int main(int argc, char **argv)
{
    require(argc == 3, "usage: lookup TRAIL ACCOUNTS");
    const long trail = atol(argv[1]), accounts = work_argument(argc, argv), requests = 2000000;
    uint64_t random = accounts;
    Service service;
    // Trails vary in length: a fixed stride would put the accounts in a few cache sets.
    for (long i = 0; i < accounts; ++i)
        service.load_account(key_of(i), next_random(&random) % (2 * trail + 1), &random);

    uint64_t checksum = serve(service, accounts, requests / 4, &random);
    const double start = clock_seconds(CLOCK_PROCESS_CPUTIME_ID);
    checksum += serve(service, accounts, requests, &random);
    report("seconds_per_request", (clock_seconds(CLOCK_PROCESS_CPUTIME_ID) - start) / requests);
    printf("%llu\n", static_cast<unsigned long long>(checksum));
}

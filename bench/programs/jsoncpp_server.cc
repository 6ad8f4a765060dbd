// A big, rarely read catalogue is loaded record by record, interleaved with
// small requests whose sessions stay hot. Then requests continue on their own.
#include <json/json.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "footprint.h"

namespace
{

struct Server {
    std::unique_ptr<Json::CharReader> reader{Json::CharReaderBuilder().newCharReader()};
    std::vector<Json::Value> catalogue;
    std::vector<Json::Value> sessions;
    std::uint64_t state = 1;
    std::uint64_t checksum = 0;

    std::uint64_t next()
    {
        state = state * 6364136223846793005ULL + 1442695040888963407ULL;
        return state >> 33;
    }

    Json::Value parse(const std::string &text)
    {
        Json::Value value;
        std::string errors;
        if (!reader->parse(text.data(), text.data() + text.size(), &value, &errors)) {
            std::cerr << errors;
            std::exit(1);
        }
        return value;
    }

    void load_record(const std::string &line)
    {
        catalogue.push_back(parse(line));
    }

    Json::Value parse_request()
    {
        return parse("{\"op\":\"get\",\"user\":" + std::to_string(next() % 1000) +
                     ",\"hits\":0,\"path\":[\"items\",\"recent\"]}");
    }

    void open_session()
    {
        sessions.push_back(parse_request());
    }

    void serve_request()
    {
        const Json::Value request = parse_request();
        for (int i = 0; i < 8; ++i) {
            Json::Value &session = sessions[next() % sessions.size()];
            session["hits"] = session["hits"].asUInt() + 1;
            checksum += session["user"].asUInt() + request["user"].asUInt();
        }
        if (next() % 1000 == 0)
            checksum += catalogue[next() % catalogue.size()]["score"].asUInt();
    }
};

} // namespace

int main(int argc, char **argv)
{
    const bool hot_set = argc == 3 && std::strcmp(argv[1], "--hot-set") == 0;
    const bool resident = argc == 3 && std::strcmp(argv[1], "--resident") == 0;
    std::ifstream input(argc == 2 || hot_set || resident ? argv[argc - 1] : "");
    if (!input) {
        std::cerr << "usage: jsoncpp [--hot-set | --resident] RECORDS.jsonl\n";
        return 2;
    }
    Server server;
    for (std::string line; std::getline(input, line);) {
        if (server.catalogue.size() % 8 == 0)
            server.open_session();
        server.load_record(line);
        server.serve_request();
    }
    if (hot_set)
        forget_references();
    if (resident)
        release_if_asked(getpid());
    for (std::size_t i = 0; i < 2 * server.catalogue.size(); ++i)
        server.serve_request();
    if (hot_set)
        report("hot_bytes", memory_total("Referenced"));
    if (resident)
        report("released", footprint_of(getpid()).resident);
    std::cout << server.catalogue.size() << ' ' << server.checksum << '\n';
}

// The least that a checker can do: parse each JSON file that it is given, on one thread.
#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>
#include <span>

int main(int argc, char **argv) {
    size_t values = 0;
    for (const std::filesystem::path file : std::span(argv + 1, size_t(argc - 1))) {
        std::string text(std::filesystem::file_size(file), '\0');
        std::ifstream(file, std::ios::binary).read(text.data(), std::streamsize(text.size()));
        values += nlohmann::json::parse(text, nullptr, false, true).size();
    }
    return values > 0 ? 0 : 1;
}

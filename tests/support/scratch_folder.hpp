#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace asterion::test {

/// An empty folder that lasts as long as this object. Its name has a space and Greek in it.
class ScratchFolder {
public:
    ScratchFolder() {
        const std::string name = "asterion λαβύρινθος " + std::to_string(std::random_device{}());
        path_ = (std::filesystem::temp_directory_path() / name).string();
        std::filesystem::create_directories(path_);
    }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string operator/(const std::string& name) const {
        return path_ + "/" + name;
    }

    /// Returns the file's path.
    std::string write(const std::string& name,
                      std::string_view bytes) const { // NOLINT(*-nodiscard)
        std::ofstream(*this / name, std::ios::binary) << bytes;
        return *this / name;
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream(*this / name, std::ios::binary).rdbuf();
        return bytes.str();
    }

private:
    std::string path_;
};

} // namespace asterion::test

#pragma once

#include "asterion/text/po_file.hpp"

namespace asterion::text {

/// One language's words for each message.
class Catalogue {
public:
    Catalogue() = default;
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;
    virtual ~Catalogue() = default;

    /// Empty if it is not translated.
    [[nodiscard]] virtual std::string_view find(Message message, std::int64_t count) const = 0;
};

/// The translations in a .po file. Fuzzy ones are left out, as gettext leaves them, and so is each
/// that has a fault.
class PoCatalogue final : public Catalogue {
public:
    /// `po` is as `read_po` takes it. What it lacks is looked for `beneath`, which must outlive it.
    explicit PoCatalogue(std::string_view po, const Catalogue* beneath = nullptr);

    [[nodiscard]] std::string_view find(Message message, std::int64_t count) const override;

    /// The first `most_faults`, by line.
    [[nodiscard]] const std::vector<PoFault>& faults() const { return faults_; }

private:
    void take_rule(const PoEntry& header);
    [[nodiscard]] bool is_sound(const PoEntry& entry);

    /// Views of `strings_`, so that a language costs two allocations and not thousands.
    struct Row {
        std::string_view english;
        std::string_view context;
        std::string_view forms; ///< Each ends in a zero.
    };

    std::string strings_;
    std::vector<Row> rows_; ///< In order of their English, and then their context.
    std::string rule_ = "n != 1";
    std::size_t form_count_ = 2; ///< 0 if the file's rule is of no use.
    const Catalogue* beneath_;
    std::vector<PoFault> faults_;
};

} // namespace asterion::text

#include "asterion/store/progress.hpp"

#include "store/json/json.hpp"

#include <algorithm>

namespace asterion::store {
namespace {

void check_progress_name(const std::string& name) {
    if (name.size() > longest_progress_name) throw Mismatch("holds a name that is too long");
}

career::Counts take_counts(Json& object, const char* name) {
    career::Counts counts;
    with_member(object, name, [&](const Json& inner) {
        if (!inner.is_object()) throw Mismatch("is not an object");
        for (const auto& item : inner.items()) {
            check_progress_name(item.key());
            with_member(inner, item.key().c_str(), [&](const Json& count) {
                counts[item.key()] = read_integer(count, 0, career::greatest_count);
            });
        }
    });
    object.erase(name);
    return counts;
}

std::vector<std::string> take_names(Json& object, const char* name) {
    std::vector<std::string> found;
    with_member(object, name, [&](const Json& inner) {
        read_value(inner, found);
        std::ranges::for_each(found, check_progress_name);
    });
    object.erase(name);
    return found;
}

/// What is left of an object once the fields that this release knows have been taken.
std::string foreign_text(const Json& rest) {
    return rest.empty() ? "" : rest.dump();
}

Json foreign_fields(const std::string& text) {
    return text.empty() ? Json::object() : Json::parse(text);
}

career::Credit read_credit(Json object) {
    career::Credit credit;
    read_member(object, "run", credit.run);
    read_member(object, "over", credit.over);
    check_progress_name(credit.run);
    object.erase("run");
    object.erase("over");
    credit.totals = take_counts(object, "totals");
    credit.opened = take_names(object, "opened");
    credit.foreign = foreign_text(object);
    return credit;
}

} // namespace

/// What a progress file holds.
struct ProgressDocument {
    career::Progress progress;
};

void read_value(const Json& json, ProgressDocument& document) {
    career::Progress& progress = document.progress;
    Json rest = json;
    progress.highs = take_counts(rest, "highs");
    progress.totals = take_counts(rest, "totals");
    const std::vector<std::string> days = take_names(rest, "days");
    progress.days = {days.begin(), days.end()};
    with_member(json, "credits", [&](const Json& list) {
        with_items(list, {}, [&](const Json& item, std::size_t /*index*/) {
            progress.credits.push_back(read_credit(item));
        });
    });
    for (const char* known : {"credits", "kind", "format", "release"}) {
        rest.erase(known);
    }
    progress.foreign = foreign_text(rest);
}

std::string format_progress(const career::Progress& progress) {
    Json document = foreign_fields(progress.foreign);
    document["highs"] = progress.highs;
    document["totals"] = progress.totals;
    document["days"] = progress.days;
    Json& credits = document["credits"] = Json::array();
    for (const career::Credit& credit : progress.credits) {
        Json entry = foreign_fields(credit.foreign);
        entry["run"] = credit.run;
        entry["over"] = credit.over;
        entry["totals"] = credit.totals;
        entry["opened"] = credit.opened;
        credits.push_back(std::move(entry));
    }
    return seal(std::move(document), FileKind::progress);
}

career::Progress parse_progress(std::string_view bytes, const std::string& file,
                                Checksum checksum) {
    return read_document<ProgressDocument>(bytes, file, FileKind::progress, checksum).progress;
}

} // namespace asterion::store

#pragma once

#include "asterion/text/catalogue.hpp"
#include "asterion/text/languages.hpp"
#include "proof_sheet.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <set>

namespace asterion::test {

/// Every message of the template.
class Script {
public:
    struct Line {
        Message message;
        std::string sources; ///< The comments above it, which name the files that use it.
    };

    static const std::vector<Line>& lines() {
        static const Script script;
        return script.lines_;
    }

    /// Those of the source files whose names end so.
    static std::vector<Message> of(std::initializer_list<std::string_view> files) {
        std::vector<Message> messages;
        for (const Line& line : lines()) {
            const auto uses = [&](std::string_view file) {
                return line.sources.find(file) != file.npos;
            };
            if (std::ranges::any_of(files, uses)) messages.push_back(line.message);
        }
        return messages;
    }

private:
    Script() {
        const std::string all = text::built_in_po("en");
        for (std::size_t from = 0, to = 0; to != all.npos; from = to + 2) {
            to = all.find("\n\n", from);
            const std::string block = all.substr(from, to - from);
            text::read_po(block, [&](const text::PoEntry& read) {
                const text::PoEntry& entry = entries_.emplace_back(read);
                if (entry.english.empty()) return;
                lines_.push_back({{entry.english, entry.plural, entry.context},
                                  block.substr(0, block.find("\nmsg"))});
            });
        }
    }

    std::list<text::PoEntry> entries_;
    std::vector<Line> lines_;
};

/// A catalogue that stands between the screens and a language. It keeps count of which messages
/// have been seen whole, and can put one message in the place of others.
class Prompter final : public text::Catalogue {
public:
    Prompter(text::Language language, const ProofSheet& sheet) : tr_(language), sheet_(sheet) {}

    /// From now on the understudy is given for any of `part`.
    void cast(std::span<const Message> part) {
        part_.clear();
        for (const Message message : part) {
            part_.insert(key_of(message));
        }
    }

    /// It must be seen afresh.
    void send_on(Message understudy) {
        understudy_ = understudy;
        ask(understudy, 12).seen = false;
    }

    std::string_view find(Message message, std::int64_t count) const override {
        if (message.empty()) return {};
        return part_.contains(key_of(message)) ? ask(understudy_, 12).words
                                               : ask(message, count).words;
    }

    /// Notes which of the messages that were asked for lately are whole among these words.
    void tick_off(std::string_view drawn) {
        const std::string letters = squeezed(drawn);
        const auto is_there = [&](const std::string& piece) {
            return letters.find(piece) != letters.npos;
        };
        std::erase_if(awaited_, [&](Cue* cue) {
            cue->seen = cue->seen || std::ranges::all_of(cue->pieces, is_there);
            return cue->seen;
        });
    }

    /// The screen is another, so what it draws says nothing of what the last one asked for.
    void change_scene() { awaited_.clear(); }

    bool was_seen(Message message) const {
        const auto cue = cues_.lower_bound({key_of(message), 0});
        return cue != cues_.end() && cue->first.first == key_of(message) && cue->second.seen;
    }

    /// The sheet cannot tell a Greek "Α" from a Latin one. This gives back the language's letters.
    std::string respelt(std::string_view fault) const {
        std::map<std::string, std::string_view, std::less<>> letters;
        for (std::string_view sample = sample_; !sample.empty();) {
            const std::string_view letter = text::take_character(sample).bytes;
            if (letter.size() > 1) letters[sheet_.as_read(letter)] = letter;
        }
        std::string words(fault.substr(0, fault.find(':')));
        for (fault.remove_prefix(words.size()); !fault.empty();) {
            const std::string_view letter = text::take_character(fault).bytes;
            const auto own = letters.find(letter);
            words += own != letters.end() ? own->second : letter;
        }
        return words;
    }

    /// Whether a message itself has this word that ends in an ellipsis.
    bool says(std::string_view word) const {
        const std::string letters = squeezed(word);
        return std::ranges::any_of(cues_, [&](const auto& cue) {
            return std::ranges::any_of(cue.second.pieces, [&](const std::string& piece) {
                return piece.find(letters) != piece.npos;
            });
        });
    }

private:
    using Key = std::pair<std::string_view, std::string_view>;

    struct Cue {
        std::string words;
        std::vector<std::string> pieces; ///< What lies between its placeholders, squeezed.
        bool seen = false;
    };

    static Key key_of(Message message) { return {message.english, message.context}; }

    /// Without what is not drawn as a letter.
    static std::string squeezed(std::string_view words) {
        std::string letters;
        for (const char byte : words) {
            if (byte != ' ' && byte != '*' && byte != '\n' && byte != '[' && byte != ']')
                letters += byte;
            if (byte == '\xa0' && letters.ends_with("\u00a0")) letters.resize(letters.size() - 2);
        }
        return letters;
    }

    Cue& ask(Message message, std::int64_t count) const {
        const auto [place, fresh] =
            cues_.try_emplace({key_of(message), message.plural.empty() ? 0 : count});
        Cue& cue = place->second;
        if (fresh) {
            cue.words = message.plural.empty() ? std::string(tr_(message))
                                               : std::string(tr_(message, {{"count", count}}));
            sample_ += cue.words;
            const std::string all = squeezed(sheet_.as_read(cue.words));
            for (std::size_t from = 0; from < all.size();) {
                const std::size_t open = std::min(all.find('{', from), all.size());
                cue.pieces.push_back(all.substr(from, open - from));
                from = std::min(all.find('}', open), all.size()) + 1;
            }
        }
        awaited_.insert(&cue);
        return cue;
    }

    text::Language tr_;
    const ProofSheet& sheet_;
    std::set<Key> part_;
    Message understudy_{};
    mutable std::map<std::pair<Key, std::int64_t>, Cue> cues_;
    mutable std::set<Cue*> awaited_;
    mutable std::string sample_; ///< All the words given so far.
};

} // namespace asterion::test

#include "asterion/text/po_file.hpp"

#include <algorithm>
#include <charconv>

namespace asterion::text {
namespace {

using Value = std::uint64_t;

/// This bounds the recursion too. Breton's rule, the longest in use, has about 250.
constexpr std::size_t longest_rule = 500;

struct Operator {
    std::string_view sign;
    int rank; ///< The higher binds the tighter.
    Value (*apply)(Value, Value);
};

/// A sign comes before any that it begins with.
constexpr Operator operators[] = {
    {"||", 1, [](Value a, Value b) -> Value { return a != 0 || b != 0; }},
    {"&&", 2, [](Value a, Value b) -> Value { return a != 0 && b != 0; }},
    {"==", 3, [](Value a, Value b) -> Value { return a == b; }},
    {"!=", 3, [](Value a, Value b) -> Value { return a != b; }},
    {"<=", 4, [](Value a, Value b) -> Value { return a <= b; }},
    {">=", 4, [](Value a, Value b) -> Value { return a >= b; }},
    {"<", 4, [](Value a, Value b) -> Value { return a < b; }},
    {">", 4, [](Value a, Value b) -> Value { return a > b; }},
    {"+", 5, [](Value a, Value b) { return a + b; }},
    {"-", 5, [](Value a, Value b) { return a - b; }},
    {"*", 6, [](Value a, Value b) { return a * b; }},
    {"/", 6, [](Value a, Value b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Value a, Value b) { return b == 0 ? 0 : a % b; }},
};

/// Works a rule out as it reads it, by precedence climbing, and so allocates nothing.
class RuleReader {
public:
    RuleReader(std::string_view rule, Value n) : rest_(rule), n_(n) {}

    std::optional<Value> whole() {
        const Value value = choice();
        return !failed_ && ahead().empty() ? std::optional(value) : std::nullopt;
    }

private:
    std::string_view ahead() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        return rest_;
    }

    bool take(std::string_view sign) {
        if (!ahead().starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    void expect(std::string_view sign) { failed_ = !take(sign) || failed_; }

    Value choice() {
        const Value condition = chain(1);
        if (!take("?")) return condition;
        const Value yes = choice();
        expect(":");
        const Value no = choice();
        return condition != 0 ? yes : no;
    }

    Value chain(int least_rank) {
        for (Value value = operand();;) {
            const auto* next = std::ranges::find_if(
                operators, [this](const Operator& each) { return ahead().starts_with(each.sign); });
            if (next == std::end(operators) || next->rank < least_rank) return value;
            take(next->sign);
            value = next->apply(value, chain(next->rank + 1));
        }
    }

    Value operand() {
        if (take("n")) return n_;
        if (take("!")) return operand() == 0 ? 1 : 0;
        Value value = 0;
        if (take("(")) {
            value = choice();
            expect(")");
            return value;
        }
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        failed_ = failed_ || error != std::errc{};
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    std::string_view rest_;
    Value n_;
    bool failed_ = false;
};

} // namespace

std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t count) {
    return rule.size() <= longest_rule ? RuleReader(rule, count).whole() : std::nullopt;
}

} // namespace asterion::text

#include "asterion/render/letters.hpp"

#include <algorithm>

namespace asterion::render {
namespace {

/// What a combining mark makes of each letter that the font has with it.
struct MarkedLetters {
    char32_t mark;
    std::u32string_view pairs; ///< Without the mark and with it, then a space.
};

// tests/tools/art_test.py checks this table against Unicode and the font.
constexpr MarkedLetters marked_letters[] = {
    {0x0300, U"AÀ EÈ IÌ OÒ UÙ YỲ aà eè iì oò uù yỳ ÂẦ ÊỀ ÔỒ âầ "
             U"êề ôồ ĂẰ ăằ ƠỜ ơờ ƯỪ ưừ ЕЀ ИЍ еѐ иѝ"},
    {0x0301, U"AÁ CĆ EÉ IÍ LĹ NŃ OÓ RŔ SŚ UÚ YÝ ZŹ aá cć eé ií "
             U"lĺ nń oó rŕ sś uú yý zź ÂẤ ÊẾ ÔỐ âấ êế ôố ĂẮ ăắ "
             U"ƠỚ ơớ ƯỨ ưứ ΑΆ ΕΈ ΗΉ ΙΊ ΟΌ ΥΎ ΩΏ αά εέ ηή ιί οό "
             U"υύ ωώ ϊΐ ϋΰ ГЃ КЌ гѓ кќ"},
    {0x0302, U"AÂ CĈ EÊ GĜ HĤ IÎ JĴ OÔ SŜ UÛ WŴ YŶ aâ cĉ eê gĝ "
             U"hĥ iî jĵ oô sŝ uû wŵ yŷ ẠẬ ạậ ẸỆ ẹệ ỌỘ ọộ"},
    {0x0303, U"AÃ EẼ IĨ NÑ OÕ UŨ YỸ aã eẽ iĩ nñ oõ uũ yỹ ÂẪ ÊỄ "
             U"ÔỖ âẫ êễ ôỗ ĂẴ ăẵ ƠỠ ơỡ ƯỮ ưữ"},
    {0x0304, U"AĀ EĒ IĪ OŌ UŪ aā eē iī oō uū"},
    {0x0306, U"AĂ EĔ GĞ IĬ OŎ UŬ aă eĕ gğ iĭ oŏ uŭ ИЙ УЎ ий уў "
             U"ẠẶ ạặ"},
    {0x0307, U"CĊ EĖ GĠ Iİ ZŻ cċ eė gġ zż"},
    {0x0308, U"AÄ EË IÏ OÖ UÜ YŸ aä eë iï oö uü yÿ ΙΪ ΥΫ ιϊ υϋ "
             U"ІЇ ЕЁ её ії"},
    {0x0309, U"AẢ EẺ IỈ OỎ UỦ YỶ aả eẻ iỉ oỏ uủ yỷ ÂẨ ÊỂ ÔỔ âẩ "
             U"êể ôổ ĂẲ ăẳ ƠỞ ơở ƯỬ ưử"},
    {0x030a, U"AÅ UŮ aå uů"},
    {0x030b, U"OŐ UŰ oő uű"},
    {0x030c, U"CČ DĎ EĚ LĽ NŇ RŘ SŠ TŤ ZŽ cč dď eě lľ nň rř sš "
             U"tť zž"},
    {0x031b, U"OƠ UƯ oơ uư ÒỜ ÓỚ ÕỠ ÙỪ ÚỨ òờ óớ õỡ ùừ úứ ŨỮ ũữ "
             U"ỌỢ ọợ ỎỞ ỏở ỤỰ ụự ỦỬ ủử"},
    {0x0323, U"AẠ EẸ IỊ OỌ UỤ YỴ aạ eẹ iị oọ uụ yỵ ÂẬ ÊỆ ÔỘ âậ "
             U"êệ ôộ ĂẶ ăặ ƠỢ ơợ ƯỰ ưự"},
    {0x0327, U"CÇ GĢ KĶ LĻ NŅ RŖ SŞ TŢ cç gģ kķ lļ nņ rŗ sş tţ"},
    {0x0328, U"AĄ EĘ IĮ UŲ aą eę iį uų"},
};

char32_t with_mark(char32_t letter, char32_t mark) {
    const auto* const row = std::ranges::find(marked_letters, mark, &MarkedLetters::mark);
    if (row == std::ranges::end(marked_letters)) return letter;
    for (std::size_t i = 0; i < row->pairs.size(); i += 3) {
        if (row->pairs[i] == letter) return row->pairs[i + 1];
    }
    return letter;
}

bool begins_with_mark(std::string_view text) {
    if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80) return false;
    const char32_t code = text::take_character(text).code;
    return code >= 0x300 && code <= 0x36f;
}

} // namespace

text::Character take_letter(std::string_view& text) {
    const std::string_view whole = text;
    char32_t code = text::take_character(text).code;
    while (begins_with_mark(text)) {
        code = with_mark(code, text::take_character(text).code);
    }
    return {code, whole.substr(0, whole.size() - text.size())};
}

} // namespace asterion::render

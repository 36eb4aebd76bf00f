#include "importer/stand_ins.hpp"

#include <array>

#include "core/text.hpp"

namespace afterglow {
namespace {

struct StandIn {
    std::string_view name;
    /// With "@" for the name.
    std::string_view declarations;
};

constexpr std::array stand_ins = {
    StandIn{"packUnorm4x8", R"(uint @(vec4 v) {
    uvec4 b = uvec4(round(clamp(v, 0.0, 1.0) * 255.0)) << uvec4(0, 8, 16, 24);
    return b.x | b.y | b.z | b.w;
})"},
    StandIn{"packSnorm4x8", R"(uint @(vec4 v) {
    uvec4 b = uvec4(ivec4(round(clamp(v, -1.0, 1.0) * 127.0)) & 255) << uvec4(0, 8, 16, 24);
    return b.x | b.y | b.z | b.w;
})"},
    StandIn{"unpackUnorm4x8", R"(vec4 @(uint p) {
    return vec4((uvec4(p) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
})"},
    StandIn{"unpackSnorm4x8", R"(vec4 @(uint p) {
    return max(vec4(ivec4(uvec4(p) << uvec4(24, 16, 8, 0)) >> 24) / 127.0, -1.0);
})"},
    StandIn{"bitfieldExtract", R"(
uint @(uint v, int at, int bits) { return bits == 0 ? 0u : v << (32 - at - bits) >> (32 - bits); }
int @(int v, int at, int bits) { return bits == 0 ? 0 : v << (32 - at - bits) >> (32 - bits); })"},
    StandIn{"bitfieldInsert", R"(uint @(uint v, uint part, int at, int bits) {
    uint mask = bits == 0 ? 0u : ~0u >> (32 - bits) << at;
    return (v & ~mask) | ((part << at) & mask);
}
int @(int v, int part, int at, int bits) { return int(@(uint(v), uint(part), at, bits)); })"},
    StandIn{"bitCount", R"(int @(uint v) {
    int count = 0;
    for (; v != 0u; v &= v - 1u) count++;
    return count;
}
int @(int v) { return @(uint(v)); })"},
};

}  // namespace

std::string stand_ins_for(std::string_view code) {
    std::string text;
    for (const auto& [name, declarations] : stand_ins) {
        if (code.find(concat(name, '(')) == code.npos) continue;
        // A driver may know the name from a later version, and refuse to have it declared.
        text += concat("#define ", name, " own_", name, '\n', replace_all(declarations, "@", name),
                       '\n');
    }
    return text;
}

}  // namespace afterglow

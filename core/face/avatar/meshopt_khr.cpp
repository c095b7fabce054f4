#include "core/face/avatar/meshopt_khr.h"

#include "core/face/avatar/refusal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <span>

namespace durative {
namespace {

constexpr std::size_t groupSize = 16;

/// One byte of each element of a block.
using BytePlane = std::array<std::uint8_t, 256>;

class PackedBytes {
public:
    explicit PackedBytes(std::string_view bytes) : _rest(bytes) {}

    std::span<const std::uint8_t> take(std::size_t count) {
        const std::string_view taken = bytesAt(_rest, 0, count, "its meshopt data");
        _rest.remove_prefix(count);
        return {reinterpret_cast<const std::uint8_t*>(taken.data()), count};
    }

    /// `control` is 2 for zeros, 3 for plain bytes, and else picks the widths that groups may have.
    BytePlane plane(unsigned control, std::size_t count) {
        constexpr std::array widths{0U, 1U, 2U, 4U, 8U};
        BytePlane values{};
        if (control == 3)
            std::ranges::copy(take(count), values.begin());
        if (control >= 2)
            return values;
        const std::size_t groups = (count + groupSize - 1) / groupSize;
        const auto choices = take((groups + 3) / 4);
        for (std::size_t i = 0; i < groups; ++i)
            group(widths.at(control + pairAt(choices, i)), std::span(values).subspan(i * groupSize, groupSize));
        return values;
    }

    static unsigned pairAt(std::span<const std::uint8_t> bytes, std::size_t place) {
        return bytes[place / 4] >> (place % 4 * 2) & 3U;
    }

private:
    /// A value of all ones stands for a byte that follows the group. Single bits begin at the low end.
    void group(unsigned width, std::span<std::uint8_t> values) {
        const auto packed = take(groupSize * width / 8);
        const unsigned ones = (1U << width) - 1;
        for (std::size_t i = 0; i < groupSize && width > 0; ++i) {
            const std::size_t bit = i * width % 8;
            const unsigned value = packed[i * width / 8] >> (width == 1 ? bit : 8 - width - bit) & ones;
            values[i] = value == ones && width < 8 ? take(1)[0] : value;
        }
    }

    std::string_view _rest;
};

/// Four bytes of an element, from those of the one before and from their change. `channel` says how that is coded.
std::uint32_t changedWord(std::uint32_t before, std::uint32_t change, unsigned channel) {
    if ((channel & 3U) == 3)
        refuseAvatar("its meshopt data is damaged");
    if ((channel & 3U) == 2)
        return before ^ std::rotr(change, static_cast<int>(channel >> 4U));
    const unsigned width = (channel & 3U) == 0 ? 8 : 16;
    const std::uint32_t ones = (1U << width) - 1;
    std::uint32_t word = 0;
    for (unsigned shift = 0; shift < 32; shift += width) {
        const std::uint32_t zigzag = change >> shift & ones;
        word |= (((before >> shift) + ((zigzag >> 1U) ^ (0U - (zigzag & 1U)))) & ones) << shift;
    }
    return word;
}

/// Luma, two chromas, and an opacity whose highest bit gives the scale of all four.
template <class Unsigned>
void decodeColors(std::string& bytes) {
    for (std::size_t at = 0; at < bytes.size(); at += 4 * sizeof(Unsigned)) {
        std::array<Unsigned, 4> color{};
        std::memcpy(color.data(), &bytes[at], sizeof color);
        const unsigned full = std::max((1U << static_cast<unsigned>(std::bit_width(color[3]))) - 1, 1U);
        const auto chroma = [](Unsigned value) {
            return static_cast<double>(static_cast<std::make_signed_t<Unsigned>>(value));
        };
        const double luma = color[0];
        const double orange = chroma(color[1]);
        const double green = chroma(color[2]);
        const double opacity = (2U * color[3] & full) | (color[3] & 1U);
        std::ranges::transform(std::array{luma + orange - green, luma + green, luma - orange - green, opacity},
                               color.begin(), [full](double value) {
                                   return static_cast<Unsigned>(std::lround(std::clamp(value / full, 0.0, 1.0) *
                                                                            std::numeric_limits<Unsigned>::max()));
                               });
        std::memcpy(&bytes[at], color.data(), sizeof color);
    }
}

} // namespace

bool isNewerMeshopt(std::string_view packed) {
    return packed.starts_with('\xA1');
}

void decodeNewerMeshopt(std::string_view packed, std::size_t stride, std::string& bytes) {
    const std::size_t words = stride / 4;
    PackedBytes tail(bytesAt(packed, packed.size() - stride - words, stride + words, "its meshopt data"));
    std::vector<std::uint32_t> last(words);
    std::memcpy(last.data(), tail.take(stride).data(), stride);
    const auto channels = tail.take(words);

    PackedBytes in(packed.substr(1));
    const std::size_t total = bytes.size() / stride;
    const std::size_t blockSize = std::min(8192 / stride / groupSize * groupSize, BytePlane().size());
    for (std::size_t first = 0; first < total; first += blockSize) {
        const std::size_t count = std::min(blockSize, total - first);
        const auto controls = in.take(words);
        for (std::size_t word = 0; word < words; ++word) {
            std::array<std::uint32_t, BytePlane().size()> changes{};
            for (std::size_t byte = 0; byte < 4; ++byte) {
                const BytePlane plane = in.plane(PackedBytes::pairAt(controls, 4 * word + byte), count);
                for (std::size_t i = 0; i < count; ++i)
                    changes[i] |= std::uint32_t{plane[i]} << (8 * byte);
            }
            for (std::size_t i = 0; i < count; ++i) {
                last[word] = changedWord(last[word], changes[i], channels[word]);
                std::memcpy(&bytes[(first + i) * stride + 4 * word], &last[word], 4);
            }
        }
    }
}

void decodeMeshoptColors(std::size_t stride, std::string& bytes) {
    (stride == 4 ? decodeColors<std::uint8_t> : decodeColors<std::uint16_t>)(bytes);
}

} // namespace durative

#pragma once

#include "core/capi/include/durative.h"

#include <cstddef>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Where C meets C++: checks of arguments throw, and `guarded` turns whatever is thrown into a status.

namespace durative {

struct ApiError : std::runtime_error {
    ApiError(durative_status code, const std::string& message) : std::runtime_error(message), status(code) {}

    durative_status status;
};

/// Allocates nothing, and returns the status.
durative_status reportFailure(durative_error* error, durative_status status, std::string_view message) noexcept;

template <class Work>
durative_status guarded(durative_error* error, Work&& work) noexcept {
    try {
        work();
        return DURATIVE_OK;
    } catch (const ApiError& failure) {
        return reportFailure(error, failure.status, failure.what());
    } catch (const std::bad_alloc&) {
        return reportFailure(error, DURATIVE_OUT_OF_MEMORY, durative_status_text(DURATIVE_OUT_OF_MEMORY));
    } catch (const std::exception& failure) {
        return reportFailure(error, DURATIVE_FAILED, failure.what());
    } catch (...) { // from the caller's own reader
        return reportFailure(error, DURATIVE_FAILED, "an unknown exception was thrown");
    }
}

[[noreturn]] void refuseNull(const char* what);
[[noreturn]] void refuseIndex(const char* what, std::size_t index, std::size_t count);
[[noreturn]] void refuseNumber(const char* what, double value, double min, double max);

template <class Value>
Value& required(Value* pointer, const char* what) {
    if (!pointer)
        refuseNull(what);
    return *pointer;
}

/// An empty array may be null.
inline void requireArray(const void* items, std::size_t count, const char* what) {
    if (!items && count > 0)
        refuseNull(what);
}

inline std::string_view requiredBytes(const void* bytes, std::size_t size) {
    requireArray(bytes, size, "bytes");
    return {static_cast<const char*>(bytes), size};
}

/// Without the spaces around each. Null has none.
std::vector<std::string> linesIn(const char* text);

/// For `durative_free`, with a zero byte after it.
char* copyToFree(std::string_view bytes);

template <class Value>
void giveIfWanted(Value* wanted, Value value) {
    if (wanted)
        *wanted = value;
}

inline void requireIndex(std::size_t index, std::size_t count, const char* what) {
    if (index >= count)
        refuseIndex(what, index, count);
}

inline void requireWithin(double value, double min, double max, const char* what) {
    if (!(value >= min && value <= max))
        refuseNumber(what, value, min, max);
}

} // namespace durative

#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <string>

// As much of Godot's values as a call into libdurative needs.

namespace durative::godot {

/// Set before anything else is called.
inline GDExtensionInterfaceGetProcAddress findInGodot = nullptr;

/// One of the engine's functions, which is looked up once.
#define GODOT(Type, name)                                                                                              \
    ([] {                                                                                                              \
        static const auto found = reinterpret_cast<GDExtensionInterface##Type>(findInGodot(name));                     \
        return found;                                                                                                  \
    }())

/// Room for a String, a StringName or a packed array, which it destroys. It must be constructed there at once.
class Typed {
public:
    explicit Typed(GDExtensionVariantType type) : _type(type) {}
    explicit Typed(const char* name) : _type(GDEXTENSION_VARIANT_TYPE_STRING_NAME) {
        GODOT(StringNameNewWithLatin1Chars, "string_name_new_with_latin1_chars")(data(), name, 0);
    }
    Typed(const Typed&) = delete;
    Typed& operator=(const Typed&) = delete;
    ~Typed() { GODOT(VariantGetPtrDestructor, "variant_get_ptr_destructor")(_type)(data()); }

    void* data() { return _words.data(); }

private:
    GDExtensionVariantType _type;
    std::array<std::uint64_t, 2> _words{};
};

class Variant {
public:
    Variant() = default;
    Variant(GDExtensionVariantType type, void* value) {
        GODOT(GetVariantFromTypeConstructor, "get_variant_from_type_constructor")(type)(data(), value);
    }
    explicit Variant(std::int64_t number) : Variant(GDEXTENSION_VARIANT_TYPE_INT, &number) {}
    explicit Variant(double number) : Variant(GDEXTENSION_VARIANT_TYPE_FLOAT, &number) {}
    Variant(Variant&& other) noexcept { _words.swap(other._words); }
    Variant& operator=(Variant&& other) = delete;
    ~Variant() { GODOT(VariantDestroy, "variant_destroy")(data()); }

    static Variant copyOf(GDExtensionConstVariantPtr value) {
        Variant copy;
        GODOT(VariantNewCopy, "variant_new_copy")(copy.data(), value);
        return copy;
    }

    static Variant ofText(const char* text) {
        Typed string(GDEXTENSION_VARIANT_TYPE_STRING);
        GODOT(StringNewWithUtf8Chars, "string_new_with_utf8_chars")(string.data(), text ? text : "");
        return {GDEXTENSION_VARIANT_TYPE_STRING, string.data()};
    }

    static Variant ofBytes(std::string_view bytes) {
        Variant empty;
        GDExtensionCallError error{};
        GODOT(VariantConstruct, "variant_construct")(bytesType, empty.data(), nullptr, 0, &error);
        empty.call("resize", Variant(std::int64_t{std::ssize(bytes)}));
        Typed array(bytesType);
        empty.copyInto(array.data());
        if (!bytes.empty())
            bytes.copy(reinterpret_cast<char*>(
                           GODOT(PackedByteArrayOperatorIndex, "packed_byte_array_operator_index")(array.data(), 0)),
                       bytes.size());
        return {bytesType, array.data()};
    }

    void* data() { return _words.data(); }
    GDExtensionVariantType type() { return GODOT(VariantGetType, "variant_get_type")(data()); }

    template <class... Variants>
    Variant call(const char* method, Variants... arguments) {
        const std::array<GDExtensionConstVariantPtr, sizeof...(arguments)> all{arguments.data()...};
        Variant result;
        GDExtensionCallError error{};
        GODOT(VariantCall, "variant_call")(data(), Typed(method).data(), all.data(), all.size(), result.data(), &error);
        return result;
    }

    /// Of an array.
    Variant at(std::int64_t place) {
        Variant item;
        GDExtensionBool isValid = 0;
        GDExtensionBool isOutside = 0;
        GODOT(VariantGetIndexed, "variant_get_indexed")(data(), place, item.data(), &isValid, &isOutside);
        return item;
    }

    /// Of an int or a bool; else 0.
    std::int64_t integer() {
        std::int64_t number = 0; // a bool fills its first byte
        if (type() == GDEXTENSION_VARIANT_TYPE_INT || type() == GDEXTENSION_VARIANT_TYPE_BOOL)
            copyInto(&number);
        return number;
    }

    double real() {
        auto number = static_cast<double>(integer());
        if (type() == GDEXTENSION_VARIANT_TYPE_FLOAT)
            copyInto(&number);
        return number;
    }

    bool hasBytes() { return type() == bytesType || type() == GDEXTENSION_VARIANT_TYPE_STRING; }

    /// Those of a PackedByteArray, or a String as UTF-8; else none.
    std::string bytes() {
        if (type() == GDEXTENSION_VARIANT_TYPE_STRING)
            return call("to_utf8_buffer").packedBytes();
        return type() == bytesType ? packedBytes() : std::string();
    }

private:
    static constexpr GDExtensionVariantType bytesType = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;

    void copyInto(void* value) {
        GODOT(GetVariantToTypeConstructor, "get_variant_to_type_constructor")(type())(value, data());
    }

    std::string packedBytes() {
        const auto size = static_cast<std::size_t>(call("size").integer());
        if (size == 0)
            return {};
        Typed array(bytesType);
        copyInto(array.data());
        return {reinterpret_cast<const char*>(GODOT(PackedByteArrayOperatorIndexConst,
                                                    "packed_byte_array_operator_index_const")(array.data(), 0)),
                size};
    }

    /// All zeros are nil. It is large enough for a Godot that is built with doubles.
    std::array<std::uint64_t, 5> _words{};
};

} // namespace durative::godot

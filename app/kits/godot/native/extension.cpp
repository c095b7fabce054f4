// Gives GDScript `DurativeNative.invoke(name, arguments)`, which calls any function of libdurative. A pointer is given
// as an address, or as a String or bytes that are copied for the call. A reader is a Callable from a path to its bytes.
#include "app/kits/godot/native/variant.h"
#include "core/capi/include/durative.h"

#include <bit>
#include <deque>
#include <functional>
#include <map>
#include <vector>

namespace durative::godot {
namespace {

constexpr const char* className = "DurativeNative";

struct Call {
    Variant arguments;
    std::deque<std::string> copies;
    std::int64_t readerPlace = 0;
};

int readThroughGodot(void* context, const char* path, const void** bytes, std::size_t* size) {
    Call& call = *static_cast<Call*>(context);
    Variant file = call.arguments.at(call.readerPlace).call("call", Variant::ofText(path));
    *bytes = call.copies.emplace_back(file.bytes()).data();
    *size = call.copies.back().size();
    return file.hasBytes() ? 1 : 0;
}

template <class Value>
Value argumentAt(Call& call, std::int64_t place) {
    Variant given = call.arguments.at(place);
    if constexpr (std::is_same_v<Value, durative_reader>) {
        call.readerPlace = place;
        return readThroughGodot;
    } else if constexpr (std::is_pointer_v<Value>) {
        if (call.readerPlace > 0 && place == call.readerPlace + 1) // the reader's context
            return static_cast<Value>(static_cast<void*>(&call));
        return static_cast<Value>(given.hasBytes() ? call.copies.emplace_back(given.bytes()).data()
                                                   : std::bit_cast<void*>(given.integer()));
    } else if constexpr (std::is_floating_point_v<Value>) {
        return given.real();
    } else {
        return static_cast<Value>(given.integer());
    }
}

template <class... Parameters, std::size_t... places>
std::tuple<Parameters...> argumentsOf([[maybe_unused]] Call& call, std::index_sequence<places...>) {
    return {argumentAt<Parameters>(call, places)...};
}

template <class Result>
Variant variantOf(Result result) {
    if constexpr (std::is_same_v<Result, const char*>)
        return Variant::ofText(result);
    else if constexpr (std::is_pointer_v<Result>)
        return Variant(std::bit_cast<std::int64_t>(result));
    else if constexpr (std::is_integral_v<Result>)
        return Variant(static_cast<std::int64_t>(result));
    else
        return Variant(std::move(result));
}

template <class Result, class... Parameters>
std::function<Variant(Call&)> callerOf(Result (*function)(Parameters...)) {
    return [function](Call& call) {
        const auto values = argumentsOf<Parameters...>(call, std::index_sequence_for<Parameters...>());
        if constexpr (std::is_void_v<Result>) {
            std::apply(function, values);
            return Variant();
        } else {
            return variantOf(std::apply(function, values));
        }
    };
}

/// Room for results, one for each purpose, which the next use for that purpose takes over.
void* scratch(bool isForArrays, std::size_t bytes) {
    // Never destroyed, since MinGW would do that after it has freed them.
    thread_local auto* const rooms = new std::array<std::vector<std::uint64_t>, 2>;
    std::vector<std::uint64_t>& room = rooms->at(isForArrays ? 1 : 0);
    room.resize(std::max(room.size(), bytes / sizeof(std::uint64_t) + 1));
    return room.data();
}

const char* textAt(const char* address) {
    return address;
}

Variant bytesAt(const char* address, std::size_t size) {
    return Variant::ofBytes({address, size});
}

void invoke(void*, GDExtensionClassInstancePtr, const GDExtensionConstVariantPtr* given, GDExtensionInt count,
            GDExtensionVariantPtr result, GDExtensionCallError* error) {
    static const std::map<std::string, std::function<Variant(Call&)>> callers{
#include "functions.inc" // which the build makes of durative.h
        {"scratch", callerOf(scratch)}, {"text_at", callerOf(textAt)}, {"bytes_at", callerOf(bytesAt)}};
    const auto caller = count == 2 ? callers.find(Variant::copyOf(given[0]).bytes()) : callers.end();
    if (caller == callers.end()) {
        error->error = GDEXTENSION_CALL_ERROR_INVALID_METHOD;
        return;
    }
    Call call{.arguments = Variant::copyOf(given[1]), .copies = {}};
    GODOT(VariantNewCopy, "variant_new_copy")(result, caller->second(call).data());
}

void registerClass(void* library, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE)
        return;
    GDExtensionClassCreationInfo4 about{};
    about.is_abstract = about.is_exposed = 1;
    GODOT(ClassdbRegisterExtensionClass4, "classdb_register_extension_class4")
    (library, Typed(className).data(), Typed("Object").data(), &about);

    constexpr std::uint32_t nilIsAnyVariant = 1U << 17U;
    Typed name("invoke");
    Typed noName("");
    Typed noHint(GDEXTENSION_VARIANT_TYPE_STRING); // all zeros are an empty one
    GDExtensionPropertyInfo anything{
        GDEXTENSION_VARIANT_TYPE_NIL, noName.data(), noName.data(), 0, noHint.data(), nilIsAnyVariant};
    GDExtensionClassMethodInfo method{};
    method.name = name.data();
    method.call_func = invoke;
    method.method_flags = GDEXTENSION_METHOD_FLAG_STATIC | GDEXTENSION_METHOD_FLAG_VARARG;
    method.has_return_value = 1;
    method.return_value_info = &anything;
    GODOT(ClassdbRegisterExtensionClassMethod, "classdb_register_extension_class_method")
    (library, Typed(className).data(), &method);
}

void unregisterClass(void* library, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE)
        GODOT(ClassdbUnregisterExtensionClass, "classdb_unregister_extension_class")(library, Typed(className).data());
}

} // namespace
} // namespace durative::godot

extern "C" DURATIVE_API GDExtensionBool startDurative(GDExtensionInterfaceGetProcAddress find,
                                                      GDExtensionClassLibraryPtr library,
                                                      GDExtensionInitialization* initialization) {
    using namespace durative::godot;
    findInGodot = find;
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, library, registerClass, unregisterClass};
    return 1;
}

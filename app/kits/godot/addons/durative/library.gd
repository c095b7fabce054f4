@tool
extends RefCounted
## Calls into libdurative for the other scripts of this addon. A call that fails prints its cause.

const NONE := 0xFFFFFFFF
const _ERROR_BYTES := 1024


## For a function that cannot fail.
static func value(function: String, arguments: Array) -> Variant:
	return DurativeNative.invoke(function, arguments)


## For one that returns a status.
static func tell(function: String, arguments: Array) -> Error:
	var error: int = value("scratch", [false, _ERROR_BYTES + 16])
	if value(function, arguments + [error]) == 0:
		return OK
	push_error("Durative: " + text_at(error + 4))
	return FAILED


## For one that also gives values. They are 8 bytes apart in the result, which is empty after a failure.
static func ask(function: String, arguments: Array, count := 1) -> PackedByteArray:
	var results: int = value("scratch", [false, _ERROR_BYTES + 16]) + _ERROR_BYTES
	if tell(function, arguments + range(results, results + 8 * count, 8)) != OK:
		return PackedByteArray()
	return bytes_at(results, 8 * count)


## An address, a handle or a size; 0 after a failure.
static func ask_long(function: String, arguments: Array) -> int:
	var result := ask(function, arguments)
	return result.decode_s64(0) if result else 0


## The number of a part; NONE after a failure.
static func ask_number(function: String, arguments: Array) -> int:
	var result := ask(function, arguments)
	return result.decode_u32(0) if result else NONE


static func ask_text(function: String, arguments: Array) -> String:
	var address := ask_long(function, arguments)
	var text := text_at(address)
	value("free", [address])
	return text


static func room(bytes: int) -> int:
	return value("scratch", [true, bytes])


static func text_at(address: int) -> String:
	return value("text_at", [address])


static func bytes_at(address: int, size: int) -> PackedByteArray:
	return value("bytes_at", [address, size])


static func names(what: String, character: int) -> PackedStringArray:
	var all := PackedStringArray()
	for number: int in value(what + "_count", [character]):
		all.append(value(what + "_name", [character, number]))
	return all

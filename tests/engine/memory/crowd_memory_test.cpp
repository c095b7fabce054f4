#include "tests/engine/crowd_support.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> allocations = 0;
std::atomic<std::size_t> bytesHeld = 0;

/// Stands just before each block.
struct BlockHeader {
    void* start;
    std::size_t bytes;
};

void* takeBlock(std::size_t bytes, std::size_t alignment) {
    std::size_t room = bytes + alignment;
    void* const start = std::malloc(sizeof(BlockHeader) + room);
    if (!start)
        throw std::bad_alloc();
    void* block = static_cast<BlockHeader*>(start) + 1;
    std::align(alignment, bytes, block, room);
    static_cast<BlockHeader*>(block)[-1] = {start, bytes};
    ++allocations;
    bytesHeld += bytes;
    return block;
}

[[gnu::noinline]] void returnBlock(void* block) {
    if (!block)
        return;
    const BlockHeader header = static_cast<BlockHeader*>(block)[-1];
    bytesHeld -= header.bytes;
    std::free(header.start);
}

} // namespace

void* operator new(std::size_t bytes) {
    return takeBlock(bytes, alignof(std::max_align_t));
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    try {
        return operator new(bytes);
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}
void* operator new(std::size_t bytes, std::align_val_t alignment) {
    return takeBlock(bytes, static_cast<std::size_t>(alignment));
}
void operator delete(void* block) noexcept {
    returnBlock(block);
}
void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    returnBlock(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    returnBlock(block);
}
void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
    returnBlock(block);
}

namespace durative::test {

class CrowdMemoryTest : public QObject {
    Q_OBJECT

    /// Each instance gets an impulse every 20 ticks.
    static void load(Crowd& crowd, Dice& dice, int ticks, Micros tickLength) {
        constexpr Slot ticksPerCycle = 20;
        for (int tick = 0; tick < ticks; ++tick) {
            for (Slot slot = tick % ticksPerCycle; slot < crowd.slotCount(); slot += ticksPerCycle)
                crowd.apply(slot, impulseTrigger(crowd.network(), dice.below(crowd.network().impulses.size()),
                                                 dice.between(0, 1)));
            crowd.advance(tickLength);
        }
    }

private slots:
    void aSteadyTickAllocatesNothing() {
        // The random one keeps stimuli for minutes, so it needs longer ticks to get steady.
        for (const auto& [character, tick] : {std::pair(actor(), 100'000), std::pair(randomCharacter(2), 1'000'000)}) {
            for (const std::size_t threads : {1, 3}) {
                Crowd crowd = crowdOf(character, 40);
                crowd.watch(character.bounds);
                crowd.setWorkers(threads > 1 ? std::make_shared<Workers>(threads - 1) : nullptr);
                Dice dice(1);
                const std::size_t cold = allocations;
                load(crowd, dice, 3000, tick / 2); // busier than what follows, whose chance peaks then fit
                const std::size_t warm = allocations;
                load(crowd, dice, 2000, tick);
                crowd.remove(7);
                crowd.spawn();
                QCOMPARE(allocations.load(), warm);
                QVERIFY(warm > cold);
            }
        }
    }

    void bytesAreAllThatItHolds() {
        for (const Character& character : {actor(), randomCharacter(2)}) {
            const auto network = compile(character);
            Dice dice(1);
            const std::size_t before = bytesHeld;
            Crowd crowd(network);
            crowd.watch(character.bounds);
            while (crowd.size() < 100)
                crowd.spawn();
            load(crowd, dice, 300, 100'000);
            crowd.restore(5, crowd.save(6));
            crowd.apply(0, setTrigger(0, 0.5, 1));
            QCOMPARE(bytesHeld - before, crowd.bytes());
        }
    }
};

DURATIVE_SUITE(CrowdMemoryTest, "crowd_memory");

} // namespace durative::test

#include "crowd_memory_test.moc"

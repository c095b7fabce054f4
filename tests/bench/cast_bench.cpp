#include "core/document/cast/renaming.h"
#include "editors/cast/member_list.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace durative::test {
namespace {

/// The gallery's companion, 19 children of hers and 180 grandchildren, each with a face, a trait and a half-life of its
/// own.
void writeCastOf200(const Scratch& folder) {
    constexpr std::array looks{"woman", "man", "youth"};
    folder.write("0.der.xml", contentsOf(galleryPath("companion")));
    for (int i = 1; i < 200; ++i)
        folder.write(
            QString("%1.der.xml").arg(i),
            fmt::format(R"(<character format="2" name="Villager {}" extends="{}.der.xml"><face look="{}" skin="{}"/>
                         <trait name="temper" value="{}"/><dimension name="anger" decay="{}"/></character>)",
                        i, i < 20 ? 0 : 1 + i % 19, looks.at(i % 3), i % 10 / 10.0, i % 21 / 10.0 - 1, 4 + i % 30));
}

/// The time is until the family tree and the table are drawn, with a character open. `all_done_s` also waits for the
/// faces in view and for all 200 contracts, and `switch_ms` is a click on another character.
void openingACast(benchmark::State& bench) {
    const Scratch folder;
    writeCastOf200(folder);
    Studio studio;
    QElapsedTimer clock;
    clock.start();
    while (bench.KeepRunning()) {
        bool isOpen = false;
        studio.files().open({folder.path()}, [&isOpen] { isOpen = true; });
        while (!isOpen)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        studio.repaint();
    }
    studio.pauseAt(0);
    bench.counters["all_done_s"] = static_cast<double>(clock.restart()) / 1000;
    bench.counters["characters"] = studio.find<MemberList>()->model()->rowCount();
    studio.files().shelf().switchTo(folder.filePath("150.der.xml"));
    studio.repaint();
    bench.counters["switch_ms"] = static_cast<double>(clock.elapsed());
}
BENCHMARK(openingACast)->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Reads the folder, renames a dimension that all override, and checks the result. Nothing is written.
void renamingInACast(benchmark::State& bench) {
    const Scratch folder;
    writeCastOf200(folder);
    while (bench.KeepRunning()) {
        const Cast cast = readCast(castFilesIn(folder.path().toStdString()));
        bench.counters["files"] = static_cast<double>(planRenameOf(cast, {0}, {}, "anger", "rage").changes.size());
    }
}
BENCHMARK(renamingInACast)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace durative::test

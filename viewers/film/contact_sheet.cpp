#include "viewers/film/contact_sheet.h"
#include "core/face/pose/still_poses.h"
#include "core/model/facs.h"
#include "viewers/face/captions.h"
#include "viewers/theme/text.h"
#include <QPainter>

#include <numeric>

namespace durative {

namespace {

QImage sheetOf(const QStringList& rows, const QStringList& columns, const Filming& filming,
               const std::function<Pose(int row, int column)>& poseIn, const FilmedFace& filmedFace,
               const Progress& progress) {
    constexpr qint64 mostPixels = 100'000'000;
    constexpr int gap = 2;
    const QSize cell = filming.size;
    const QFont font = sizedFont(std::max(12, cell.width() / 18), QFont::Medium);
    const int line = QFontMetrics(font).height();
    const bool hasTwoLines = std::ranges::any_of(columns, [](const QString& title) { return title.contains('\n'); });
    const QPoint corner(line + 8, (hasTwoLines ? 2 : 1) * line + 8);
    const qint64 width = corner.x() + columns.size() * (cell.width() + gap);
    const qint64 height = corner.y() + rows.size() * (cell.height() + gap);
    if (width * height > mostPixels)
        throw std::runtime_error("the sheet would pass the limit of 100 million pixels; choose a smaller size");
    QImage sheet(static_cast<int>(width), static_cast<int>(height), QImage::Format_RGB32);
    sheet.fill(Qt::white);
    QPainter painter(&sheet);
    painter.setFont(font);
    painter.setPen(QColor(0x20, 0x26, 0x30));
    const auto write = [&](const QRect& room, const QString& title) {
        QStringList lines = title.split('\n');
        for (QString& words : lines)
            words = painter.fontMetrics().elidedText(words, Qt::ElideRight, room.width() - 6);
        painter.drawText(room.adjusted(0, 4, 0, 0), Qt::AlignHCenter, lines.join('\n'));
    };
    for (int row = 0; row < rows.size(); ++row) {
        const int top = corner.y() + row * (cell.height() + gap);
        painter.setTransform(QTransform().translate(0, top + cell.height()).rotate(-90));
        write({0, 0, cell.height(), corner.x()}, rows[row]);
        painter.resetTransform();
        for (int column = 0; column < columns.size(); ++column) {
            progress(static_cast<double>(row * columns.size() + column) /
                     static_cast<double>(rows.size() * columns.size()));
            const int left = corner.x() + column * (cell.width() + gap);
            if (row == 0)
                write({left, 0, cell.width(), corner.y()}, columns[column]);
            painter.drawImage(left, top, portrait(filmedFace, poseIn(row, column), filming));
        }
    }
    painter.end();
    return sheet;
}

} // namespace

std::vector<Micros> tellingMoments(const ActedRun& act) {
    constexpr std::size_t mostMoments = 12;
    constexpr Micros answered = 700'000;
    constexpr Micros leastApart = 500'000;
    std::vector<Micros> times;
    for (const Event& event : act.lived->events)
        times.push_back(event.at + answered);
    for (const ChosenSignal& signal : act.animator.chosenSignals(act.trace, 0, act.duration))
        times.push_back(std::midpoint(signal.at, signal.until));
    for (const HeldPose& pose : act.lived->poses)
        times.push_back(pose.at + pose.duration);
    std::erase_if(times, [&](Micros time) { return time > act.duration; });
    if (times.empty())
        for (int quarter = 0; quarter <= 4; ++quarter)
            times.push_back(act.duration * quarter / 4);
    std::ranges::sort(times);
    times.erase(
        std::unique(times.begin(), times.end(), [](Micros one, Micros next) { return next - one < leastApart; }),
        times.end());
    std::vector<Micros> kept(std::min(times.size(), mostMoments));
    for (std::size_t i = 0; i < kept.size(); ++i)
        kept[i] = times[i * times.size() / kept.size()];
    return kept;
}

QImage scriptSheet(const FilmedFace& filmedFace, std::span<const ActedRun> acts, const Filming& filming,
                   const Progress& progress) {
    const std::vector<Micros> times = tellingMoments(acts.front());
    QStringList rows;
    QStringList columns;
    for (const ActedRun& act : acts)
        rows << toQt(act.name).simplified();
    for (const Micros time : times) {
        const QString caption =
            filming.subtitles ? captionAt(*acts.front().lived, acts.front().trace, time) : QString();
        columns << clockText(time) + (caption.isEmpty() ? caption : '\n' + caption);
    }
    const auto poseIn = [&](int row, int column) {
        ActingOptions options = filming.acting;
        options.blinks = false;
        const Pose pose = acts[row].poseAt(times[column], options);
        return drawnPose(*acts[row].character, pose, filming);
    };
    return sheetOf(rows, columns, filming, poseIn, filmedFace, progress);
}

QImage expressionSheet(const FilmedFace& filmedFace, const Character& character, const Filming& filming,
                       const Progress& progress) {
    enum Row { Full, Half, Open, Closed, Blink };
    const std::vector<std::string_view> names = expressionNames(character);
    QStringList columns{QObject::tr("at rest")};
    std::ranges::transform(names, std::back_inserter(columns),
                           [](std::string_view name) { return toQt(name).simplified(); });
    const auto poseIn = [&](int row, int column) {
        Pose pose =
            column == 0 ? Pose() : poseOf(*findExpression(character, names[column - 1]), false, row == Half ? 0.5 : 1);
        if (row == Open || row == Closed)
            pose.visemes.at(static_cast<std::size_t>(row == Open ? Viseme::Aa : Viseme::Pp)) = 1;
        if (row == Blink)
            pose.units[channelOf(43, Side::Left)] = pose.units[channelOf(43, Side::Right)] = 1;
        return drawnPose(character, pose, filming);
    };
    return sheetOf({QObject::tr("full strength"), QObject::tr("half strength"), QObject::tr("saying “ah”"),
                    QObject::tr("saying “m”"), QObject::tr("blinking")},
                   columns, filming, poseIn, filmedFace, progress);
}

} // namespace durative

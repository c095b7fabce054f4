#include "editors/research/composer.h"

#include "core/base/files.h"
#include "editors/document/unsaved_work.h"
#include "editors/research/figure_dialog.h"
#include "viewers/theme/controls.h"

namespace durative {

Composer::Composer(Bench& bench, QWidget& owner) : _bench(bench), _owner(owner) {
    bench.watch(_exporter, tr("Nothing was exported"));
    bench.watch(_maker, tr("The figure was not made again"));
}

void Composer::exportOne(FigurePart part, const QString& name) {
    part.wording = _wording;
    ComposedFigure one{{{std::move(part)}, _style}};
    const QString suffix = ask(one, false);
    if (suffix.isEmpty())
        return;
    _style = one.composition.style;
    _wording = one.composition.parts.front().wording;
    write(one.composition, _bench.document.suggestedPath('-' + name + '.' + suffix));
}

void Composer::add(FigurePart part, PartRecipe recipe) {
    if (!_bench.attempt(tr("Nothing was added"), [&] { _figure.add(std::move(part), std::move(recipe)); }))
        return;
    setModified(true);
    emit _bench.document.notice(
        tr("That is part (%1) of the composed figure.").arg(QChar('a' + static_cast<int>(_figure.recipes.size()) - 1)));
}

void Composer::show() {
    if (_figure.recipes.empty() || _maker.isRunning())
        return emit _bench.document.notice(_maker.isRunning() ? tr("The figure is still being made.")
                                                              : tr("Add a figure or two first."));
    if (const QString suffix = ask(_figure, true); !suffix.isEmpty())
        write(_figure.composition,
              _path.isEmpty()
                  ? _bench.document.suggestedPath("-figure." + suffix)
                  : _path.left(_path.lastIndexOf(figureFileEnding, -1, Qt::CaseInsensitive)) + '.' + suffix);
}

bool Composer::save() {
    QString path = askSavePath(_owner.window(), tr("Save the figure file"),
                               _path.isEmpty() ? _bench.document.suggestedPath(figureFileEnding) : _path, "figure");
    const auto store = [&] { saveFile(nativePath(path), writeXml(figureDocument(_figure, path))); };
    if (path.isEmpty() || !_bench.attempt(tr("The figure was not saved"), store))
        return false;
    _path = std::move(path);
    setModified(false);
    emit _bench.document.notice(tr("Saved %1").arg(_path));
    return true;
}

void Composer::open(const QString& path) {
    _bench.attempt(tr("The figure was not opened"), [&] {
        ComposedFigure figure = readFigureFile(path);
        if (!UnsavedWork::of(_owner).mayDrop({WorkKind::Figure}))
            return;
        _path = path;
        take(std::move(figure), false);
    });
}

void Composer::recover(ComposedFigure figure) {
    if (UnsavedWork::of(_owner).mayDrop({WorkKind::Figure}))
        take(std::move(figure), true);
}

void Composer::take(ComposedFigure figure, bool isModified) {
    _figure = std::move(figure);
    setModified(isModified);
    _maker.cancel();
    _maker.start(
        [made = _figure](const Progress& progress) {
            ComposedFigure whole = made;
            makeParts(
                whole, [](const QString&) {}, progress);
            return whole.composition.parts;
        },
        [this, isModified](std::vector<FigurePart> parts) {
            std::ranges::move(parts, _figure.composition.parts.begin()); // more may have been added meanwhile
            if (!isModified)
                QTimer::singleShot(0, this, &Composer::show);
        });
}

QString Composer::ask(ComposedFigure& figure, bool composes) {
    if (!_exporter.isFree())
        return {};
    FigureDialog dialog(figure, composes, _owner.window());
    if (composes) {
        connect(&dialog, &FigureDialog::changed, this, [this] { setModified(true); });
        connect(&dialog, &FigureDialog::saveWanted, this, &Composer::save);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.suffix() : QString();
}

void Composer::write(const Composition& composition, const QString& suggestion) {
    const QString path = askSavePath(_owner.window(), tr("Export the figure"), suggestion);
    if (!path.isEmpty())
        _bench.attempt(tr("Nothing was exported"), [&] { _exporter.write(path, figureWriter(composition, path)); });
}

void Composer::setModified(bool modified) {
    _isModified = modified;
    emit changed();
}

} // namespace durative

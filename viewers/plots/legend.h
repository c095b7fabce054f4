#pragma once

#include <QPen>
#include <QWidget>

#include <optional>
#include <vector>

class QToolButton;

namespace durative {

/// The line above a lane: its title, then each curve's name and level. A click hides or shows a curve. Curves that
/// do not fit are in a menu at its end, which also serves the keyboard.
class Legend : public QWidget {
    Q_OBJECT
public:
    struct Entry {
        QString name;
        QColor color;
        bool isActivation = false;
        bool shown = true;
        /// Zero throughout the view: the first to give up its place.
        bool silent = false;
        /// Of a directed level: room for the name of a person, in pixels.
        int personWidth = 0;
    };

    struct KeyEntry {
        QString name;
        QPen pen;
    };

    struct Reading {
        double level = 0;
        /// Whom it is towards.
        QString person;

        bool operator==(const Reading&) const = default;
    };

    static constexpr int lineHeight = 17;
    /// What the menu's button takes at the end.
    static constexpr int moreWidth = 42;

    explicit Legend(QWidget* parent = nullptr);

    /// `key` explains the line styles of compared presets.
    void present(const QString& title, std::vector<Entry> entries, std::vector<KeyEntry> key = {});
    /// For a lane of one level, whose entries are characters. The menu then chooses among the `levels` that can have a
    /// lane.
    void presentCast(const QString& title, std::vector<Entry> characters, std::vector<Entry> levels);
    /// One for each entry.
    void setReadings(const std::vector<Reading>& readings);

    [[nodiscard]] QSize sizeHint() const override;
    /// Empty where that curve has no place in the line.
    [[nodiscard]] QRect placeOf(const QString& name) const;
    /// With the person, where it is towards one.
    [[nodiscard]] QString levelOf(const QString& name) const;

signals:
    void showRequested(const QString& name, bool shown);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void arrange();
    void paintEntry(QPainter& painter, std::size_t index) const;
    [[nodiscard]] qsizetype indexOf(const QString& name) const;

    QString _title;
    std::vector<Entry> _entries;
    /// Empty unless the entries are characters.
    std::vector<Entry> _levels;
    std::vector<KeyEntry> _key;
    std::vector<QRect> _places;
    std::vector<Reading> _readings;
    QToolButton* _more;
};

/// The button at the end of such a line, with an empty menu.
QToolButton* moreButton(QWidget* line);
/// It counts the entries that have no place in the line.
void placeMoreButton(QToolButton& button, int unlisted);

} // namespace durative

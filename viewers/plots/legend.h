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
    };

    struct KeyEntry {
        QString name;
        QPen pen;
    };

    explicit Legend(QWidget* parent = nullptr);

    /// `key` explains the line styles of compared presets.
    void present(const QString& title, std::vector<Entry> entries, std::vector<KeyEntry> key = {});
    /// One for each entry.
    void setLevels(const std::vector<double>& levels);

    /// Empty where that curve has no place in the line.
    [[nodiscard]] QRect placeOf(const QString& name) const;
    [[nodiscard]] QString levelOf(const QString& name) const;

signals:
    void showRequested(const QString& name, bool shown);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void arrange();
    void paintEntry(QPainter& painter, std::size_t index) const;
    [[nodiscard]] qsizetype indexOf(const QString& name) const;

    QString _title;
    std::vector<Entry> _entries;
    std::vector<KeyEntry> _key;
    std::vector<QRect> _places;
    std::vector<double> _levels;
    QToolButton* _more;
};

} // namespace durative

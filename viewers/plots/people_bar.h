#pragma once

#include <QWidget>

#include <vector>

class QToolButton;

namespace durative {

/// The people of a run, in a line. A click singles one out, and another shows everyone again; a right click hides one.
/// The menu at its end does both, and also serves the keyboard.
class PeopleBar : public QWidget {
    Q_OBJECT
public:
    struct Entry {
        QString name;
        bool shown = true;
    };

    explicit PeopleBar(QWidget* parent = nullptr);

    /// `only` is empty unless someone is singled out.
    void present(std::vector<Entry> entries, const QString& only);
    /// Empty where that person has no place in the line.
    [[nodiscard]] QRect placeOf(const QString& name) const;

signals:
    void showRequested(const QString& name, bool shown);
    /// An empty name is for everyone.
    void singledOut(const QString& name);
    /// Empty once the pointer is on nobody.
    void pointedAt(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void arrange();
    void fillMenu();
    [[nodiscard]] const Entry* entryAt(QPoint pixel) const;
    void point(const QString& name);

    std::vector<Entry> _entries;
    std::vector<QRect> _places;
    QString _only;
    QString _pointed;
    QToolButton* _more;
};

} // namespace durative

#pragma once

#include <QFrame>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace durative {

/// A pop-up that lists what a typed text finds, and runs the one that is chosen. It deletes itself when it closes.
class SearchPopup : public QFrame {
    Q_OBJECT
public:
    struct Match {
        QString title;
        /// What sort of thing it is, or where it is.
        QString place;
        std::function<void()> choose;
    };
    using Search = std::function<std::vector<Match>(const QString& text)>;

    /// `name` is for screen readers.
    SearchPopup(const QString& name, const QString& placeholder, Search search, QWidget* parent);

    /// In the screen's coordinates. It is moved where it would leave the screen.
    void popUp(const QRect& wanted);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void choose();

    Search _search;
    std::vector<Match> _matches;
    QLineEdit* _text;
    QTreeWidget* _list;
};

/// Whether each word of the search is in the text, in any letter case.
bool hasAllWords(const QString& text, const QString& search);

} // namespace durative

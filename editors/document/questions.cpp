#include "editors/document/questions.h"

#include "editors/document/opened_file.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

class Question : public QDialog {
public:
    Question(QWidget* parent, const QString& title, const QString& headline) : QDialog(parent), _rows(this) {
        setWindowTitle(title);
        setWindowModality(Qt::WindowModal);
        _rows.setContentsMargins(20, 18, 20, 14);
        _rows.setSpacing(2);
        _rows.setSizeConstraint(QLayout::SetFixedSize);
        addWords(headline, "")->setFont(sizedFont(15, QFont::DemiBold));
    }

    QLabel* addWords(const QString& words, const char* role, int indent = 0) {
        QLabel* label = plainLabel(words, role);
        label->setWordWrap(true);
        label->setFixedWidth(textWidth);
        label->setIndent(indent);
        _rows.addWidget(label);
        return label;
    }

    QCheckBox* addTick(const QString& words) {
        auto* box = new QCheckBox(plainMenuText(fontMetrics().elidedText(words, Qt::ElideMiddle, textWidth - 30)));
        box->setChecked(true);
        _rows.addWidget(box);
        return box;
    }

    void addGap() { _rows.addSpacing(8); }

    /// Offers a safe way on, which is the default, one that loses something, and Cancel. Returns the role of the
    /// choice.
    QDialogButtonBox::ButtonRole ask(const QString& safe, const QString& destructive) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        _rows.addSpacing(16);
        _rows.addWidget(buttons);
        buttons->addButton(destructive, QDialogButtonBox::DestructiveRole);
        QPushButton* usual = buttons->addButton(safe, QDialogButtonBox::AcceptRole);
        usual->setDefault(true);
        usual->setFocus();
        QDialogButtonBox::ButtonRole role = QDialogButtonBox::RejectRole;
        connect(buttons, &QDialogButtonBox::clicked, this, [&](QAbstractButton* button) {
            role = buttons->buttonRole(button);
            accept();
        });
        exec();
        return role;
    }

private:
    static constexpr int textWidth = 420;

    QVBoxLayout _rows;
};

} // namespace

std::optional<std::vector<Unsaved>> askWhatToSave(QWidget* parent, const std::vector<Unsaved>& unsaved) {
    const bool isOne = unsaved.size() == 1;
    Question question(parent, QObject::tr("Unsaved work"),
                      isOne ? QObject::tr("Save %1?").arg(unsaved.front().what) : QObject::tr("Save this work?"));
    std::vector<QCheckBox*> ticks;
    for (const Unsaved& one : unsaved) {
        question.addGap();
        if (!isOne)
            ticks.push_back(question.addTick(capitalised(one.what)));
        question.addWords(one.whereTo, "dim", isOne ? 0 : 22);
        if (const QString leftOut = one.leftOut ? one.leftOut() : QString(); !leftOut.isEmpty())
            question.addWords(leftOut, "objection", isOne ? 0 : 22);
    }
    const auto role = question.ask(isOne ? QObject::tr("&Save") : QObject::tr("&Save the Ticked"),
                                   isOne ? QObject::tr("&Discard") : QObject::tr("&Discard All"));
    if (role == QDialogButtonBox::RejectRole)
        return std::nullopt;
    std::vector<Unsaved> chosen;
    for (std::size_t i = 0; i < unsaved.size(); ++i)
        if (role == QDialogButtonBox::AcceptRole && (isOne || ticks[i]->isChecked()))
            chosen.push_back(unsaved[i]);
    return chosen;
}

bool saveUnlessChanged(QWidget* parent, const QString& path, std::size_t known, const std::function<bool()>& save,
                       const std::function<bool()>& saveElsewhere) {
    if (digestOfFile(path).value_or(known) == known)
        return save();
    Question question(parent, QObject::tr("Changed on disk"),
                      QObject::tr("%1 has changed on disk").arg(QFileInfo(path).fileName()));
    question.addGap();
    question.addWords(QObject::tr("Another program or window has written to it. Replacing it loses those changes. "
                                  "Saving under another name keeps both."),
                      "dim");
    const auto role = question.ask(QObject::tr("Save &As…"), QObject::tr("&Replace"));
    return role == QDialogButtonBox::AcceptRole ? saveElsewhere() : role == QDialogButtonBox::DestructiveRole && save();
}

} // namespace durative

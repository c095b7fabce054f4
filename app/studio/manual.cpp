#include "app/studio/manual.h"

#include "editors/document/search_popup.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr int pageWidth = 820;
constexpr int contentsWidth = 270;

/// As a link names a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class ManualBrowser : public QTextBrowser {
protected:
    /// Qt's Markdown has no style sheet, and leaves no room round anything.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        QTextCursor whole(document());
        whole.beginEditBlock(); // or the page is laid out again at each change
        QTextBlock linked;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.hasProperty(QTextFormat::BlockCodeFence)) {
                format.setNonBreakableLines(false);
                cursor.setBlockFormat(format);
                continue;
            }
            if (cursor.currentTable())
                continue;
            if (format.headingLevel() > 0 && anchorOf(block.text()) == name.fragment())
                linked = block;
            format.setTopMargin(format.headingLevel() > 1 ? 22 : block.textList() ? 3 : 9);
            format.setBottomMargin(block.textList() ? 3 : 9);
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(theme().border);
                format.setCellPadding(5);
                table->setFormat(format);
            }
        }
        whole.endEditBlock();
        if (linked.isValid()) // once the page has been laid out
            QTimer::singleShot(0, this, [this, position = linked.position()] {
                verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(document()->findBlock(position)).top()));
            });
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture(":/docs/images/" + name.fileName());
        picture = picture.scaledToWidth(qRound(std::min(picture.width(), pageWidth - 70) * devicePixelRatio()),
                                        Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

QString textOfPage(const QString& path) {
    QFile file(":/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// A heading, and what stands under it until the next.
struct ManualSection {
    QString pageTitle;
    QString heading;
    QUrl place;
    QString text;
};

std::vector<ManualSection> sectionsOf(const QString& path) {
    std::vector<ManualSection> sections;
    bool isInCode = false;
    for (const QString& line : textOfPage(path).split('\n')) {
        isInCode = isInCode != line.trimmed().startsWith("```");
        if (!isInCode && line.startsWith('#')) {
            const QString heading = line.section(' ', 1).remove('`');
            sections.push_back({sections.empty() ? heading : sections.front().heading, heading,
                                QUrl("qrc:/" + path + (sections.empty() ? "" : '#' + anchorOf(heading)))});
        } else if (!sections.empty()) {
            sections.back().text += line + ' ';
        }
    }
    return sections;
}

class ManualWindow : public QDialog {
public:
    explicit ManualWindow(QWidget* window) : QDialog(window) {
        setObjectName("manualWindow");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("The manual"));
        resize(QSize(pageWidth + contentsWidth, 680).boundedTo(screen()->availableSize()));
        search->setPlaceholderText(tr("Search the manual"));
        search->setAccessibleName(search->placeholderText());
        search->setClearButtonEnabled(true);
        _list->setAccessibleName(tr("Pages"));
        _list->setFrameShape(QFrame::NoFrame);
        _list->setWordWrap(true);
        _list->setTextElideMode(Qt::ElideNone);
        _list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        _list->setFixedWidth(contentsWidth - 16);
        page->setFrameShape(QFrame::NoFrame);
        page->document()->setDocumentMargin(18);
        page->setFont(sizedFont(14));
        page->setAccessibleName(windowTitle());
        auto* side = new QVBoxLayout;
        side->setContentsMargins(8, 8, 0, 8);
        side->addWidget(search);
        side->addWidget(_list);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(side);
        layout->addWidget(page, 1);

        readContents();
        listPages();
        connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
            text.trimmed().isEmpty() ? listPages() : listMatches(text.simplified());
        });
        connect(search, &QLineEdit::returnPressed, this,
                [this] { _list->setCurrentRow((_list->currentRow() + 1) % std::max(1, _list->count())); });
        connect(_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item && item->data(Qt::UserRole).isValid())
                page->setSource(item->data(Qt::UserRole).toUrl());
        });
        connect(page, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
        new QShortcut(QKeySequence::Find, this, search, qOverload<>(&QWidget::setFocus));
        new QShortcut(QKeySequence::Back, this, page, &QTextBrowser::backward);
    }

    QLineEdit* const search = new QLineEdit;
    ManualBrowser* const page = new ManualBrowser;

private:
    /// The manual's own first page lists the others, under headings.
    void readContents() {
        static const QRegularExpression link(R"(\[([^\]]+)\]\(([\w/-]+\.md)\))");
        for (const ManualSection& part : sectionsOf("docs/README.md")) {
            for (const QRegularExpressionMatch& match : link.globalMatch(part.text)) {
                _contents.push_back({part.heading, match.captured(1), QUrl("qrc:/docs/" + match.captured(2))});
                std::ranges::move(sectionsOf("docs/" + match.captured(2)), std::back_inserter(_sections));
            }
        }
    }

    void addEntry(const QString& text, const QUrl& place) {
        (new QListWidgetItem(text, _list))->setData(Qt::UserRole, place);
    }

    void addNote(const QString& text) {
        auto* item = new QListWidgetItem(text, _list);
        item->setFlags(Qt::NoItemFlags);
        item->setFont(sizedFont(11, QFont::DemiBold));
        item->setForeground(theme().dimText);
    }

    void listPages() {
        _list->clear();
        for (QString part; const ManualSection& entry : _contents) {
            if (std::exchange(part, entry.pageTitle) != entry.pageTitle)
                addNote(part.toUpper());
            addEntry(entry.heading, entry.place);
        }
        followPage();
    }

    void listMatches(const QString& text) {
        constexpr std::size_t mostListed = 40;
        std::vector<std::pair<qsizetype, const ManualSection*>> found;
        for (const ManualSection& section : _sections)
            if (hasAllWords(section.heading + ' ' + section.text, text))
                found.emplace_back((hasAllWords(section.heading, text) ? 100 : 0) +
                                       section.text.count(text, Qt::CaseInsensitive),
                                   &section);
        std::ranges::stable_sort(found, std::greater(), [](const auto& one) { return one.first; });
        _list->clear();
        for (const auto& [score, section] : std::span(found).first(std::min(found.size(), mostListed)))
            addEntry(section->place.hasFragment() ? section->pageTitle + ": " + section->heading : section->heading,
                     section->place);
        if (found.empty())
            addNote(tr("No section has all these words."));
        _list->setCurrentRow(0);
    }

    /// Marks the page in the list, or in the page the words that were searched for.
    void followPage() {
        QList<QTextEdit::ExtraSelection> marks;
        QTextCharFormat marked;
        marked.setBackground(withAlpha(theme().accent, 0.25));
        const QStringList words = search->text().split(' ', Qt::SkipEmptyParts);
        for (const QString& word : words)
            for (QTextCursor at = page->document()->find(word); word.size() > 2 && !at.isNull();
                 at = page->document()->find(word, at))
                marks.push_back({at, marked});
        page->setExtraSelections(marks);
        const QSignalBlocker unheard(_list);
        for (int row = 0; words.isEmpty() && row < _list->count(); ++row)
            if (_list->item(row)->data(Qt::UserRole).toUrl().path() == page->source().path())
                _list->setCurrentRow(row);
    }

    QListWidget* _list = new QListWidget;
    /// The pages, each with the heading that it is listed under.
    std::vector<ManualSection> _contents;
    std::vector<ManualSection> _sections;
};

ManualWindow& shownManual(QWidget* window) {
    auto* manual = dynamic_cast<ManualWindow*>(window->findChild<QDialog*>("manualWindow"));
    if (!manual || !manual->isVisible())
        manual = new ManualWindow(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
    return *manual;
}

} // namespace

void showManual(QWidget* window, const QString& page) {
    const ManualWindow& manual = shownManual(window);
    manual.search->clear();
    manual.page->setSource(QUrl("qrc:/" + page + ".md"));
}

void searchManual(QWidget* window, const QString& text) {
    const ManualWindow& manual = shownManual(window);
    manual.page->setSource(QUrl("qrc:/docs/README.md"));
    manual.search->setText(text);
    manual.search->setFocus();
}

} // namespace durative

#include "editors/cast/cast_dialogs.h"

#include "core/document/cast/named_parts.h"
#include "core/document/cast/renaming.h"
#include "core/model/facs.h"
#include "editors/document/editing.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

/// A few fields, and a button that closes it once what it does has met no objection.
class CastForm : public QDialog {
public:
    CastForm(QWidget* parent, const QString& title) : QDialog(parent), _rows(this) {
        setWindowTitle(title);
        setWindowModality(Qt::WindowModal);
        _rows.setContentsMargins(20, 18, 20, 14);
        _rows.setSpacing(8);
        _rows.setSizeConstraint(QLayout::SetFixedSize);
    }

    template <class Widget>
    Widget* add(const QString& label, Widget* field) {
        field->setAccessibleName(label);
        field->setMinimumWidth(260);
        _rows.addRow(label, field);
        return field;
    }

    /// `attempt` returns its objection, or nothing.
    void ask(const QString& note, const QString& verb, const std::function<QString()>& attempt) {
        QLabel* words = plainLabel(note, "dim");
        words->setWordWrap(true);
        words->setFixedWidth(360);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
        _rows.addRow(words);
        _rows.addRow(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this, words, &attempt] {
            const QString objection = attempt();
            if (objection.isEmpty())
                return accept();
            words->setText(objection);
            setRole(words, "objection");
        });
        exec();
    }

private:
    QFormLayout _rows;
};

QString freePathFor(const QString& name, const QDir& folder) {
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    QString stem = name.toLower().split(between, Qt::SkipEmptyParts).join('-').left(60);
    if (stem.isEmpty())
        stem = "character";
    QString path = folder.filePath(stem + ".der.xml");
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink(); ++number)
        path = folder.filePath(stem + '-' + QString::number(number) + ".der.xml");
    return path;
}

QString renameWhereDeclared(Document& document, Shelf& shelf, const Renaming& renaming) {
    if (!document.bases().isEmpty()) {
        if (isBuiltIn(document.bases().front()) || document.path().isEmpty())
            return QObject::tr("Save this character first.");
        const Cast family = readCast({nativePath(document.path())}, document.reader());
        const QString declarer =
            QFile(family.files[declarerOf(family, 0, renaming.type, renaming.from)]->path).fileName();
        if (!shelf.switchTo(declarer))
            return QObject::tr("It comes from %1, which was not opened.").arg(QFileInfo(declarer).fileName());
    }
    NodeId id = 0;
    forEachElement(document.root(), [&](const std::vector<Located>& path) {
        if (path.back().type == renaming.type && textOf(*path.back().node, "name") == renaming.from)
            id = path.back().node->origin.node;
    });
    return setTyped(document, {id}, "name", toQt(renaming.to));
}

} // namespace

QString askForRelative(QWidget* parent, const CastWatch& cast, const QString& folder, int base) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the cast may change while it asks
    const std::vector<CastMember> members = cast.characters();
    CastForm form(parent, QObject::tr("New relative"));
    QLineEdit* name = form.add(QObject::tr("Name"), new QLineEdit);
    name->setFocus();
    QComboBox* bases = form.add(QObject::tr("Child of"), choiceBox({}));
    for (const CastMember& member : members)
        bases->addItem(QString(3 * member.depth, ' ') + member.name);
    bases->setCurrentIndex(std::max(base, 0));
    QComboBox* looks = form.add(QObject::tr("Look"), choiceBox({}));
    QComboBox* skins = form.add(QObject::tr("Skin"), choiceBox({}));
    for (QComboBox* box : {looks, skins})
        box->addItem(QObject::tr("Like its base"));
    for (const std::string_view look : specOf(ElementType::Face).field("look")->choices)
        looks->addItem(capitalised(toQt(look)), toQt(look));
    for (const auto& [word, tone] :
         {std::pair{QObject::tr("Light"), "0.1"}, {QObject::tr("Medium"), "0.5"}, {QObject::tr("Dark"), "0.9"}})
        skins->addItem(word, tone);

    QString made;
    form.ask(QObject::tr("It gets a file in this folder, and inherits all that you do not change in it."),
             QObject::tr("Create"), [&] {
                 const QString wanted = name->text().simplified();
                 if (wanted.isEmpty())
                     return QObject::tr("Give it a name.");
                 const CastMember& from = members.at(bases->currentIndex());
                 XmlNode child{.text = "character",
                               .attributes = {{"format", std::to_string(limits::formatVersion)},
                                              {"name", wanted.toStdString()},
                                              {"extends", QDir(folder).relativeFilePath(from.path).toStdString()}}};
                 XmlNode face{.text = "face"};
                 for (const auto& [attribute, box] : {std::pair{"look", looks}, {"skin", skins}})
                     if (box->currentIndex() > 0)
                         face.setAttribute(attribute, box->currentData().toString().toStdString());
                 if (!face.attributes.empty() && !from.file->character->appearance.avatar.empty())
                     face.setAttribute("avatar", "");
                 if (!face.attributes.empty())
                     child.children.push_back(std::move(face));
                 try {
                     const QString path = freePathFor(wanted, folder);
                     writeFile(nativePath(path),
                               writeXml({.type = XmlNode::Type::Document, .children = {std::move(child)}}));
                     made = path;
                     return QString();
                 } catch (const FileError& error) {
                     return QString::fromUtf8(error.what());
                 }
             });
    return made;
}

void askToRename(QWidget* parent, Document& document, Shelf& shelf) {
    CastForm form(parent, QObject::tr("Rename"));
    QComboBox* parts = form.add(QObject::tr("Rename"), choiceBox({}));
    QLineEdit* name = form.add(QObject::tr("To"), new QLineEdit);
    const XmlNode* selected =
        document.selection().size() == 1 ? findNode(document.root(), *document.selection().begin()) : nullptr;
    std::vector<Renaming> offered;
    for (const ElementType type : namedTypes()) {
        for (const std::string_view present : partNames(*document.character(), type)) {
            if (type == ElementType::Expression && findNamed(builtInExpressions(), present))
                continue;
            offered.push_back({type, std::string(present)});
            parts->addItem(QString("%1 (%2)").arg(toQt(present), toQt(specOf(type).tag)));
            if (selected && selected->isElement(specOf(type).tag) && textOf(*selected, "name") == present)
                parts->setCurrentIndex(parts->count() - 1);
        }
    }
    if (offered.empty())
        return emit document.notice(QObject::tr("This character has nothing with a name yet."));
    const auto offerName = [&] {
        name->setText(toQt(offered[parts->currentIndex()].from));
        name->selectAll();
    };
    QObject::connect(parts, &QComboBox::currentIndexChanged, name, offerName);
    offerName();
    (selected ? static_cast<QWidget*>(name) : parts)->setFocus();
    form.ask(QObject::tr("Every relative, script and scene in the folder follows, and saved games still load. Undo "
                         "takes it all back."),
             QObject::tr("Rename"), [&] {
                 Renaming renaming = offered[parts->currentIndex()];
                 renaming.to = name->text().trimmed().toStdString();
                 return renaming.to == renaming.from ? QObject::tr("Type its new name.")
                                                     : renameWhereDeclared(document, shelf, renaming);
             });
}

} // namespace durative

#pragma once

#include "core/games/links/sharing.h"
#include "core/games/values.h"
#include "core/model/preview.h"

namespace bestiary {

/// Shows parts of a creature that lie in other files as if they were a field of its own, under a token such
/// as `@drops`, and turns edits of that field into changes of those files. Pointers here start inside the
/// field.
class View {
public:
    View(const Values &values, const Field &field)
        : m_values(values), m_subject(values.subject()), m_field(field) {}
    virtual ~View() = default;

    const Field &field() const { return m_field; }
    /// False when the creature cannot have this, and forms leave it out.
    virtual bool applies() const { return true; }
    virtual Effective at(const json::Pointer &inside) const = 0;
    /// The entries of a list or map. `items` starts as those that at() has there.
    virtual void describe(const json::Pointer & /*inside*/, QList<Item> & /*items*/) const {}
    virtual ChangeSet edit(const json::Edit &edit) const = 0;
    virtual QList<ChangeSet> offers(const json::Pointer & /*inside*/) const { return {}; }
    /// The names that an "option" there can take.
    virtual QStringList options(const json::Pointer & /*inside*/) const { return {}; }
    /// The way of looking at the creature in which what is there can be seen.
    virtual Preview previewOf(const json::Pointer & /*inside*/) const { return {}; }
    /// What the author should know before editing there.
    virtual Text note(const json::Pointer & /*inside*/) const { return {}; }
    /// The link whose file starts at `inside`, so that forms can say who shares it; null anywhere else.
    virtual const Link *linkAt(const json::Pointer & /*inside*/) const { return nullptr; }
    /// Where a place in one of the real files shows. Only the problem's file, pointer and code count.
    virtual std::optional<json::Pointer> placeOf(const Diagnostic & /*problem*/) const {
        return std::nullopt;
    }

protected:
    /// editing() in sharing.h, for all users of the file if the author has chosen that.
    ChangeSet changing(const Link &link, const QList<json::Edit> &edits) const;

    const Values &m_values;
    const Subject &m_subject;

private:
    const Field &m_field;
};

/// A link's file as it is, or one part of it, with the form that its schema gives it.
class FileView : public View {
public:
    /// It shows the link's entry, or else `part`. The field is the schema's for that, unless one is given.
    FileView(const Values &values, Link link, const json::Pointer &part = {}, const Field *field = nullptr);

    Effective at(const json::Pointer &inside) const override;
    ChangeSet edit(const json::Edit &edit) const override;
    const Link *linkAt(const json::Pointer &inside) const override {
        return inside.isRoot() ? &m_link : nullptr;
    }
    std::optional<json::Pointer> placeOf(const Diagnostic &problem) const override;

private:
    Link m_link;
    json::Pointer m_part;
    std::shared_ptr<const json::Document> m_document; ///< What a new file starts as, while there is none.
};

/// The files of several links, as a list.
class FileListView : public View {
public:
    /// The item of `list` describes one file.
    FileListView(const Values &values, const Field &list, const Links &links);

    Effective at(const json::Pointer &inside) const override;
    void describe(const json::Pointer &inside, QList<Item> &items) const override;
    ChangeSet edit(const json::Edit &edit) const override;
    const Link *linkAt(const json::Pointer &inside) const override;
    std::optional<json::Pointer> placeOf(const Diagnostic &problem) const override;

private:
    /// That of the first token; null when there is none.
    const FileView *fileAt(const json::Pointer &inside) const;

    std::vector<std::unique_ptr<FileView>> m_files;
};

/// A view that shows less than its files can say, or in another shape: a loot table as a list of drops.
/// It changes only the value that is asked for, and refuses an address or a value that its field lacks.
class DerivedView : public View {
public:
    using View::View;

    Effective at(const json::Pointer &inside) const override;
    ChangeSet edit(const json::Edit &edit) const final;

protected:
    const json::Document &shown() const;

    /// The JSON that the form shows.
    virtual QByteArray text() const = 0;
    /// `value` has the shape of the field at `inside`, which is there, or can be added. A list's end is `-`.
    virtual ChangeSet set(const json::Pointer &inside, const json::Document &value) const = 0;
    virtual ChangeSet remove(const json::Pointer &inside) const;
    /// For Insert, RenameKey and Swap.
    virtual ChangeSet rearrange(const json::Edit &edit) const;

private:
    mutable std::optional<json::Document> m_shown;
};

/// A map of the creature's entries in several files, by the slot of their links: its name in each language.
class EntriesView : public DerivedView {
public:
    /// The link for a slot that the creature lacks, or why there can be no such slot.
    using NewLink = std::function<Result<Link>(const QString &slot)>;

    EntriesView(const Values &values, const Field &field, Links links, NewLink newLink);

    std::optional<json::Pointer> placeOf(const Diagnostic &problem) const override;

protected:
    QByteArray text() const override;
    ChangeSet set(const json::Pointer &inside, const json::Document &value) const override;
    ChangeSet remove(const json::Pointer &inside) const override;

private:
    Links m_links;
    NewLink m_newLink;
};

/// A file from disk that is brought into the pack. The form shows `file`, and assigns the path that is
/// chosen.
class ImportView : public DerivedView {
public:
    using Import = std::function<ChangeSet(const QString &path)>;

    ImportView(const Values &values, const Field &field, QString file, Import import)
        : DerivedView(values, field), m_file(std::move(file)), m_import(std::move(import)) {}

    std::optional<json::Pointer> placeOf(const Diagnostic &problem) const override;

protected:
    QByteArray text() const override { return json::quoted(m_file); }
    ChangeSet set(const json::Pointer &, const json::Document &value) const override {
        return m_import(value.root.string);
    }

private:
    QString m_file;
    Import m_import;
};

/// The place that an edit is about. Of a swap, the first.
json::Pointer targetOf(const json::Edit &edit);
/// `edit` with each of its pointers passed through `move`.
json::Edit moved(json::Edit edit, const std::function<json::Pointer(const json::Pointer &)> &move);

/// The entry, of a list of `count`, that `inside` starts with; negative when it starts with none.
qsizetype entryIndex(const json::Pointer &inside, qsizetype count);

// Why a view refuses an edit.
ChangeSet noSuchEntry(const QString &token);
ChangeSet noSuchField(const QString &key);
ChangeSet wrongSortOfValue(const Text &field);
/// For an address that can be changed only part by part.
ChangeSet onlyInParts();

} // namespace bestiary

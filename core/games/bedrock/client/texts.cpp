#include "core/games/bedrock/client/texts.h"

#include "core/base/limits.h"
#include "core/games/bedrock/entity/blocks.h"
#include "core/json/compose.h"
#include "core/pack/memory_budget.h"

#include <QRegularExpression>

#include <algorithm>

namespace bestiary::bedrock {
namespace {

Texts parsed(const QByteArray &bytes) {
    Texts texts;
    qsizetype next = bytes.startsWith(json::byteOrderMark) ? json::byteOrderMark.size() : 0;
    while (next < bytes.size()) {
        const qsizetype begin = next;
        while (next < bytes.size() && bytes[next] != '\n' && bytes[next] != '\r')
            ++next;
        next = std::min(bytes.size(), next + (bytes.mid(next, 2) == "\r\n" ? 2 : 1));
        QByteArrayView line = QByteArrayView(bytes).sliced(begin, next - begin);
        if (const qsizetype comment = line.indexOf("\t#"); comment >= 0)
            line.truncate(comment);
        while (line.endsWith('\n') || line.endsWith('\r') || line.endsWith('\t'))
            line.chop(1);
        const qsizetype equals = line.indexOf('=');
        if (equals <= 0 || line.trimmed().startsWith("##"))
            continue;
        texts.lines.insert(QString::fromUtf8(line.first(equals).trimmed()),
                           {QString::fromUtf8(line.sliced(equals + 1)),
                            {begin, next},
                            {begin, begin + equals},
                            {begin + equals + 1, begin + line.size()}});
    }
    return texts;
}

QList<Change> listing(const Snapshot &files, const QString &languageFile) {
    const QString list = folderOf(languageFile) + "/languages.json";
    const QString language = fileNameOf(languageFile).section(u'.', 0, 0);
    if (!files.exists(list))
        return {{list, WriteFile{stringsOf({language}) + '\n'}}};
    const auto document = documentAt(files, list);
    if (!document->root.isArray() ||
        std::ranges::count(document->root.children, language, &json::Node::string) > 0)
        return {};
    return {{list, json::Set{{"-"}, json::quoted(language)}}};
}

} // namespace

std::shared_ptr<const Texts> Texts::in(const Snapshot &files, const QString &file) {
    return files.remembered<Texts>(file, [&](const Snapshot &current) -> Texts {
        const QByteArray bytes = current.read(file).valueOr({});
        if (const Text why = whyTooLarge(bytes); !why.isEmpty())
            return {.refusal = why};
        constexpr qint64 perLine = sizeof(Line) + 100; // With its key, and the allocations for both texts.
        const auto room =
            reserveMemory(current, file, "texts", 2 * bytes.size() + perLine * bytes.count('='));
        return room ? parsed(bytes) : Texts{.refusal = room.failure().message};
    });
}

json::Document textsAsJson(const QByteArray &bytes) {
    const Texts texts = whyTooLarge(bytes).isEmpty() ? parsed(bytes) : Texts();
    Members members;
    for (const auto &[key, line] : texts.lines.asKeyValueRange()) {
        if (!line.value.isEmpty())
            members.append({key, json::quoted(line.value)});
    }
    std::ranges::sort(members);
    return json::Document::parse(objectOf(members));
}

Text whyTooLarge(const QByteArray &bytes) {
    return bytes.size() <= limits::languageBytes ? Text()
                                                 : Text::tr("The file is larger than the limit of %1 MiB.")
                                                       .arg(double(limits::languageBytes) / limits::mebibyte);
}

QString languagePath(const QString &language) {
    return "texts/" + language + ".lang";
}

QString nameKey(const QString &id) {
    return "entity." + shortName(id) + ".name";
}

QString spawnEggKey(const QString &id) {
    return "item.spawn_egg." + nameKey(id);
}

QString spawnEggName(const QString &name) {
    return name + " Spawn Egg";
}

std::shared_ptr<const QStringList> hintKeysIn(const Snapshot &files, const QString &file) {
    // Searched for rather than parsed, since every check asks this of every language.
    return files.remembered<QStringList>("hints" + file, [&](const Snapshot &current) {
        constexpr QByteArrayView start = "action.hint.";
        constexpr qsizetype longestKey = 300;
        const QByteArray bytes = current.read(file).valueOr({});
        QStringList keys;
        for (qsizetype at = bytes.indexOf(start); at >= 0; at = bytes.indexOf(start, at + 1)) {
            const QByteArray line = bytes.mid(at, longestKey);
            if (const qsizetype equals = line.indexOf('='); equals > 0)
                keys << QString::fromUtf8(line.left(equals).trimmed());
        }
        keys.removeDuplicates();
        return keys;
    });
}

QString lookUp(const Snapshot &files, const PackFiles &packFiles, Half half, const QString &key,
               const QString &language) {
    for (const QString &layer : packFiles.layers(half)) {
        if (const auto texts = Texts::in(files, layer + u'/' + languagePath(language));
            texts->lines.contains(key))
            return texts->lines[key].value;
    }
    return {};
}

QList<Change> setTexts(const Snapshot &files, const QString &file, const QMap<QString, QString> &texts) {
    if (file.isEmpty() || texts.isEmpty())
        return {};
    const QByteArray before = files.read(file).valueOr({});
    const auto known = Texts::in(files, file);
    const Text reason = before.contains('\0') ? Text::tr("It is saved as UTF-16. Convert it to UTF-8 first.")
                                              : known->refusal;
    if (!reason.isEmpty())
        return {{file, Deferred{[reason](const Snapshot &) { return ChangeSet::refused(reason); }}}};
    const QByteArray newline = before.contains("\r\n") ? "\r\n" : "\n";
    QList<json::Splice> splices;
    QByteArray added;
    for (const auto &[key, text] : texts.asKeyValueRange()) {
        static const QRegularExpression breaks("[\r\n\t]");
        const QByteArray value = QString(text).replace(breaks, " ").toUtf8();
        if (const auto line = known->lines.constFind(key); line != known->lines.cend())
            splices << json::Splice{value.isEmpty() ? line->whole : line->text, value};
        else if (!value.isEmpty())
            added += QString(key).remove(breaks).toUtf8() + '=' + value + newline;
    }
    if (!files.exists(file))
        return added.isEmpty() ? QList<Change>()
                               : QList<Change>{{file, WriteFile{added}}} + listing(files, file);
    if (!added.isEmpty()) {
        const QByteArray rest = json::spliced(before, splices);
        splices << json::Splice{{before.size(), before.size()},
                                rest.isEmpty() || rest.endsWith('\n') ? added : newline + added};
    }
    return splices.isEmpty() ? QList<Change>() : QList<Change>{{file, Retype{before, splices}}};
}

} // namespace bestiary::bedrock

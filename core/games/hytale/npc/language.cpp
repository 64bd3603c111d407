#include "core/games/hytale/npc/language.h"

#include "core/base/limits.h"
#include "core/games/hytale/npc/ids.h"
#include "core/games/hytale/npc/kinds.h"
#include "core/games/links/free_names.h"
#include "core/games/links/index.h"
#include "core/json/compose.h"
#include "core/pack/memory_budget.h"

#include <algorithm>

namespace bestiary::hytale {
namespace {

const QString languagesFolder = "/Server/Languages/";

/// One entry, with the lines that continue it.
struct Line {
    QString key;
    QString value;
    bool hasEquals = false;
    json::Span whole; ///< With its line break.
    json::Span text;  ///< After the equals sign, without the space around it.
};

QString unescaped(QString value) {
    if (value.size() >= 2 && value.startsWith(u'"') && value.endsWith(u'"'))
        value = value.mid(1).chopped(1);
    return value.replace("\\n", "\n").replace("\\t", "\t");
}

/// Calls `visit` for each entry, and skips blank lines and comments.
void readLines(const QByteArray &bytes, const std::function<void(const Line &)> &visit) {
    qsizetype next = bytes.startsWith(json::byteOrderMark) ? json::byteOrderMark.size() : 0;
    const auto nextLine = [&] {
        const qsizetype begin = next;
        while (next < bytes.size() && bytes[next] != '\n' && bytes[next] != '\r')
            ++next;
        const QByteArrayView line = QByteArrayView(bytes).sliced(begin, next - begin);
        next = std::min(bytes.size(), next + (QByteArrayView(bytes).sliced(next).startsWith("\r\n") ? 2 : 1));
        return line.trimmed();
    };
    while (next < bytes.size()) {
        const qsizetype begin = next;
        const QByteArrayView first = nextLine();
        if (first.isEmpty() || first.startsWith('#'))
            continue;
        const qsizetype equals = first.indexOf('=');
        QByteArrayView part = first.sliced(equals + 1).trimmed();
        const qsizetype firstEnd = first.data() + first.size() - bytes.data();
        Line line{.key = QString::fromUtf8(equals < 0 ? first : first.first(equals).trimmed()),
                  .hasEquals = equals >= 0,
                  .text = {firstEnd - part.size(), firstEnd}};
        while (line.hasEquals && part.endsWith('\\') && next < bytes.size()) {
            line.value += QString::fromUtf8(part.chopped(1));
            if (part = nextLine(); !part.isEmpty())
                line.text.end = part.data() + part.size() - bytes.data();
        }
        line.value = unescaped(line.value + QString::fromUtf8(part));
        line.whole = {begin, next};
        visit(line);
    }
}

Text whyUnreadable(const QByteArray &bytes) {
    if (bytes.size() > limits::languageBytes)
        return Text::tr("The file is larger than the limit of %1 MiB.")
            .arg(double(limits::languageBytes) / limits::mebibyte);
    return bytes.contains('\0') ? Text::tr("It is saved as UTF-16. Convert it to UTF-8 first.") : Text();
}

using Texts = QHash<QString, QString>;

Texts textsOf(const QByteArray &bytes) {
    Texts texts;
    if (whyUnreadable(bytes).isEmpty()) {
        readLines(bytes, [&](const Line &line) {
            if (line.hasEquals && !texts.contains(line.key))
                texts.insert(line.key, line.value);
        });
    }
    return texts;
}

std::shared_ptr<const Texts> textsIn(const Snapshot &snapshot, const QString &file) {
    return snapshot.remembered<Texts>("hytale texts\n" + file, [&](const Snapshot &files) {
        const QByteArray bytes = files.read(file).valueOr({});
        constexpr qint64 perLine = 150;
        return reserveMemory(files, file, "texts", 2 * bytes.size() + perLine * bytes.count('='))
                   ? textsOf(bytes)
                   : Texts();
    });
}

json::Document asJson(const QByteArray &bytes) {
    Members members;
    const Texts texts = textsOf(bytes);
    for (const auto &[key, value] : texts.asKeyValueRange())
        members.append({key, json::quoted(value)});
    std::ranges::sort(members);
    return json::Document::parse(objectOf(members));
}

/// An empty value would make the game discard the file, so it takes the line away.
QList<Change> write(const Snapshot &files, const QString &file, const QString &key, const Content &json) {
    const QByteArray before = files.read(file).valueOr({});
    if (const Text why = whyUnreadable(before); !why.isEmpty())
        return {{file, Deferred{[why](const Snapshot &) { return ChangeSet::refused(why); }}}};
    QByteArray value = json::Document::parse(json.value_or("null")).root.string.simplified().toUtf8();
    if (value.endsWith('\\') || value.startsWith('"'))
        value = '"' + value + '"';
    QList<json::Splice> splices;
    readLines(before, [&](const Line &line) {
        if (line.hasEquals && line.key == key)
            splices << json::Splice{value.isEmpty() ? line.whole : line.text, value};
    });
    if (splices.isEmpty() && !value.isEmpty()) {
        const QByteArray newline = before.contains("\r\n") ? "\r\n" : "\n";
        const QByteArray line = key.toUtf8() + " = " + value + newline;
        if (!files.exists(file))
            return {{file, WriteFile{line}}};
        splices << json::Splice{{before.size(), before.size()},
                                before.isEmpty() || before.endsWith('\n') ? line : newline + line};
    }
    return splices.isEmpty() ? QList<Change>() : QList<Change>{{file, Retype{before, splices}}};
}

Diagnostics check(const Snapshot &files, const Pack &, const QString &file) {
    const auto bytes = files.read(file);
    if (const Text why = bytes ? whyUnreadable(*bytes) : bytes.failure().message; !why.isEmpty())
        return {aboutFile(file, Severity::Error, "unreadable", why)};
    constexpr qsizetype mostReported = 50;
    const json::LineIndex positions(*bytes);
    QSet<QString> seen;
    Diagnostics problems;
    readLines(*bytes, [&](const Line &line) {
        const bool isRepeat = line.hasEquals && seen.contains(line.key);
        seen << line.key;
        const bool isEmpty = line.text.size() == 0;
        if ((line.hasEquals && !line.key.isEmpty() && !isEmpty && !isRepeat) ||
            problems.size() >= mostReported)
            return;
        const Text cause = !line.hasEquals || line.key.isEmpty() ? Text::tr("This line is not “key = value”.")
                           : isRepeat ? Text::tr("The key “%1” is here twice.").arg(line.key)
                                      : Text::tr("The key “%1” has no text.").arg(line.key);
        const json::Span start{line.whole.begin, line.whole.begin};
        problems << Diagnostic{
            .file = file,
            .span = {line.whole.begin, line.text.end},
            .position = positions.at(line.whole.begin),
            .pointer = {line.key},
            .code = isRepeat ? "duplicate-key" : "bad-line",
            .message =
                Text::joined({cause, Text::tr("The game discards the whole file, with all its names.")}, " "),
            .fix = {Text::tr("Make the line a comment"), {{file, Retype{*bytes, {{start, "# "}}}}}}};
    });
    return problems;
}

/// Of those `.lang` files, the ones that have the key, by language.
QMap<QString, Place> placesAmong(const Snapshot &files, const QStringList &languageFiles,
                                 const QString &fullKey) {
    QMap<QString, Place> places;
    for (const QString &file : languageFiles) {
        const QString inside = file.mid(file.lastIndexOf(languagesFolder) + languagesFolder.size());
        const QString prefix = inside.section(u'/', 1).chopped(4).replace(u'/', u'.');
        const QString key = fullKey.mid(prefix.size());
        if (fullKey.startsWith(prefix) && textsIn(files, file)->contains(key))
            places.insert(inside.section(u'/', 0, 0), {file, {key}});
    }
    return places;
}

/// Whether a change of its text would be lost, or would rename another role too.
bool needsOwnKey(const Snapshot &files, const Pack &pack, const Role &role) {
    const QString key = role.text(Role::nameKey);
    const Place english = placesOfText(files, pack, key).value(defaultLanguage);
    const bool isOthers = textAt(files, english).isEmpty() &&
                          (mayBeBuiltIn(Assets(files, pack), key) || !englishFor(files, pack, key).isEmpty());
    const bool isShared = std::ranges::any_of(rolesIn(files, pack), [&](const auto &other) {
        return other->file() != role.file() && other->text(Role::nameKey) == key;
    });
    return english.file.isEmpty() || isTemplateKey(key) || isOthers || isShared;
}

} // namespace

const FileKind &languageKind() {
    static const FileKind kind{.label = Text::tr("Language file"),
                               .where = {"Server/Languages/{ns}/{path}.lang"},
                               .format = FileKind::Format::Text,
                               .check = check,
                               .overridesByPath = false,
                               .parse = asJson,
                               .write = write};
    return kind;
}

Place placeForText(const Pack &pack, const QString &fullKey, const QString &language) {
    const QString name = fullKey.section(u'.', 0, 0);
    const QString key = fullKey.section(u'.', 1);
    const auto isPlain = [](QChar letter) {
        return letter.isLetterOrNumber() || letter == u'_' || letter == u'-';
    };
    if (name.isEmpty() || key.isEmpty() || !std::ranges::all_of(QString(fullKey).remove(u'.'), isPlain))
        return {};
    return {pack.roots.first() + languagesFolder + language + u'/' + name + ".lang", {key}};
}

QMap<QString, Place> placesOfText(const Snapshot &files, const Pack &pack, const QString &fullKey) {
    QMap<QString, Place> places = placesAmong(files, Index(files, pack).ownFilesOf(languageKind()), fullKey);
    if (!places.contains(defaultLanguage))
        places.insert(defaultLanguage, placeForText(pack, fullKey, defaultLanguage));
    return places;
}

QString textAt(const Snapshot &files, const Place &place) {
    return place.file.isEmpty() ? QString() : textsIn(files, place.file)->value(place.within.last());
}

QString englishFor(const Snapshot &files, const Pack &pack, const QString &fullKey) {
    QStringList english =
        Index(files, pack).filesOf(languageKind()).filter(languagesFolder + defaultLanguage + u'/');
    std::ranges::reverse(english); // The first text of a key wins, and the base game is loaded first.
    return textAt(files, placesAmong(files, english, fullKey).value(defaultLanguage));
}

bool mayBeBuiltIn(const Assets &assets, const QString &fullKey) {
    const QString role = fullKey.section(u'.', 2, 2);
    return !assets.hasBaseGame() && fullKey == usualNameKey(role) && isBuiltIn(roles, role);
}

QString usualNameKey(const QString &role) {
    return "server.npcRoles." + role + ".name";
}

bool isTemplateKey(const QString &fullKey) {
    return fullKey == usualNameKey("Template");
}

QString nameFromId(QString id) {
    return id.replace(u'_', u' ');
}

QString nameOf(const Snapshot &files, const Creature &creature) {
    const auto role = rolesOf(files, creature).value(0);
    const QString key = role ? role->text(Role::nameKey) : QString();
    const QString name =
        key.isEmpty() || isTemplateKey(key) ? QString() : englishFor(files, creature.pack, key);
    return name.isEmpty() ? nameFromId(creature.id) : name.simplified();
}

ChangeSet naming(const Snapshot &files, const Pack &pack, const Role &role, const QString &name,
                 const QString &language) {
    const auto writing = [](const Place &place, const QString &text) {
        return languageKind().settingEntry(place.file, place.within, json::quoted(text));
    };
    const QString key = role.text(Role::nameKey);
    const QMap<QString, Place> places = placesOfText(files, pack, key);
    if (!needsOwnKey(files, pack, role))
        return {{}, {writing(places.value(language, placeForText(pack, key, language)), name)}};

    QString word = role.id();
    word.removeIf(
        [](QChar letter) { return !letter.isLetterOrNumber() && letter != u'_' && letter != u'-'; });
    const QString ownKey = usualNameKey(freeName(word, [&](const QString &candidate) {
        const QString wanted = usualNameKey(candidate);
        return wanted == key || isTemplateKey(wanted) || isBuiltIn(roles, candidate) ||
               !englishFor(files, pack, wanted).isEmpty();
    }));
    ChangeSet result = role.setting(Role::nameKey, json::quoted(ownKey));
    for (const auto &[other, place] : places.asKeyValueRange())
        result.changes << writing(placeForText(pack, ownKey, other), textAt(files, place));
    result.changes << writing(placeForText(pack, ownKey, language), name);
    return result;
}

} // namespace bestiary::hytale

#pragma once

#include "core/pack/archive.h"
#include "tests/support/testing.h"

#include <QDateTime>
#include <QtEndian>

// The folders of a Minecraft Java launcher, with worlds and mods.
namespace bestiary::testing {

namespace nbt {

template <typename T>
QByteArray number(T value) {
    const T big = qToBigEndian(value);
    return {reinterpret_cast<const char *>(&big), sizeof big};
}

inline QByteArray string(const QByteArray &text) {
    return number(quint16(text.size())) + text;
}

inline QByteArray member(char tag, const QByteArray &key, const QByteArray &value) {
    return tag + string(key) + value;
}

inline QByteArray compound(const QByteArray &key, const QByteArray &members) {
    return member(10, key, members + '\0');
}

/// A world's name and version, after `others`.
inline QByteArray level(const QByteArray &name, const QByteArray &version, const QByteArray &others = {}) {
    return compound("", compound("Data", others + member(8, "LevelName", string(name)) +
                                             compound("Version", member(3, "Id", number(qint32(4189))) +
                                                                     member(8, "Name", string(version)))));
}

} // namespace nbt

inline QByteArray gzipped(const QByteArray &bytes) {
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= uchar(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    // qCompress() puts a size and a zlib header before the same stream, and a checksum after it.
    return QByteArray::fromHex("1f8b0800000000000003") + qCompress(bytes).mid(6).chopped(4) +
           nbt::number(qbswap(~crc)) + nbt::number(qbswap(quint32(bytes.size())));
}

/// Makes a world in `folder`, and returns that.
inline QString writeWorld(const QString &folder, const QByteArray &name, const QByteArray &version,
                          int daysAgo = 0) {
    QFile file(writeFile(folder + "/level.dat", gzipped(nbt::level(name, version))));
    if (!file.open(QIODevice::Append) ||
        !file.setFileTime(QDateTime::currentDateTime().addDays(-daysAgo), QFileDevice::FileModificationTime))
        qFatal("Cannot set the time of a world");
    return folder;
}

inline QString writeFabricMod(const QString &path, const QByteArray &id,
                              QMap<QString, QByteArray> files = {}) {
    files.insert("fabric.mod.json", R"({"schemaVersion": 1, "id": ")" + id + "\"}");
    return writeFile(path, *zipped(files));
}

/// While this lives, launchers are looked for under `folder`.
class FakeHome {
public:
    explicit FakeHome(const QString &folder) {
        for (const auto &[variable, inside] : {std::pair("HOME", ""),
                                               {"USERPROFILE", ""},
                                               {"APPDATA", "/AppData/Roaming"},
                                               {"LOCALAPPDATA", "/AppData/Local"},
                                               {"XDG_DATA_HOME", "/.local/share"}}) {
            m_real.insert(variable, qgetenv(variable));
            qputenv(variable, QString(folder + inside).toLocal8Bit());
        }
    }
    Q_DISABLE_COPY_MOVE(FakeHome)
    ~FakeHome() {
        for (const auto &[variable, value] : m_real.asKeyValueRange()) {
            if (value.isEmpty())
                qunsetenv(variable.constData());
            else
                qputenv(variable.constData(), value);
        }
    }

private:
    QMap<QByteArray, QByteArray> m_real;
};

} // namespace bestiary::testing

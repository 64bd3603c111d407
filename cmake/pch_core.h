#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QHash>
#include <QImage>
#include <QMap>
#include <QMatrix4x4>
#include <QObject>
#include <QRegularExpression>
#include <QSet>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

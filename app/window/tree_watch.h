#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace bestiary {

/// Tells of every change at any depth under one folder. Only Windows can do this, and only there is it
/// needed: a folder cannot be renamed or recycled while a folder inside it has a watch of its own.
class TreeWatch {
public:
    /// Null where the system cannot watch `folder` in this way.
    static std::shared_ptr<TreeWatch> start(const QString &folder, const std::function<void()> &changed);

    virtual ~TreeWatch() = default;
    /// False once the folder has gone.
    virtual bool isAlive() const = 0;
};

} // namespace bestiary

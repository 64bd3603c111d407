#pragma once

#include "widgets/controls/eager_query.h"
#include "widgets/viewport/view_state.h"

#include <QWidget>

namespace bestiary {

/// Shows a ViewState that someone else owns. While a slow frame is drawn, the one before it stays.
class Canvas : public QWidget {
    Q_OBJECT
public:
    explicit Canvas(const ViewState &state, QWidget *parent = nullptr);

    /// Call when the state has changed.
    void redraw();
    /// Sets the frame going before it is time to paint, so that it is drawn beside other work.
    void askForFrame();
    /// Whether the state as it is now has been painted.
    bool isCurrent() const { return m_isCurrent; }
    /// The state as it is now, however long that takes. Null if it cannot be drawn.
    QImage snapshot() const;

signals:
    /// isCurrent() has come to hold.
    void drawn();
    void failed(const QString &reason);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Frame {
        Result<QImage> picture;
        QString actor;                    ///< The main one's id.
        std::weak_ptr<const Model> model; ///< The main actor's.
    };

    QSize pixels() const { return size() * devicePixelRatio(); }
    void take(const Frame &frame);

    const ViewState &m_state;
    Frame m_frame;
    QSize m_asked; ///< In pixels. It is invalid while a frame has yet to be asked for.
    bool m_isCurrent = false;
    bool m_isPainting = false;
    EagerQuery<Frame> m_frames;
};

} // namespace bestiary

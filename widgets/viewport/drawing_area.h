#pragma once

#include <QWidget>

class QLabel;

namespace bestiary {

class Canvas;
class ViewportInput;

/// A ViewportInput over its Canvas, or a message where there is nothing to draw, or no OpenGL to draw it
/// with.
class DrawingArea : public QWidget {
    Q_OBJECT
public:
    explicit DrawingArea(QWidget *parent = nullptr);
    ~DrawingArea() override;

    ViewportInput &input() const { return *m_input; }
    /// It holds until the first frame has failed.
    bool canDraw() const { return m_canvas; }
    /// Whether nothing that is in sight waits to be drawn.
    bool isDrawn() const;
    /// See Canvas::askForFrame().
    void drawAhead();
    /// Shown instead of the picture until it is set empty. The lack of OpenGL comes first.
    void setMessage(const QString &plainText);
    /// The canvas with its labels; null without OpenGL.
    QImage snapshot();

signals:
    void drawn();
    /// There is no OpenGL, or it could not draw.
    void failed();

private:
    void explain(const QString &reason);
    void showMessage(const QString &text);

    ViewportInput *m_input;
    Canvas *m_canvas = nullptr;
    QLabel *m_message;
};

} // namespace bestiary
